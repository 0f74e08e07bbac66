#pragma once

#include "tests/gui/driver/app.h"

#include <algorithm>

namespace parlor::test {

inline const std::string audit_title = "Audit – Parlor";
inline const std::string sample_summary = "6 of 9 accounts need a new password.";

/// A user with a made-up export.
struct Exporter : Profile {
    Exporter() {
        write_bytes(file, "name,url,username,password,folder\n"
                          "Shop,https://www.shop.example/cart,ann,monkey,Home\n"
                          "Shop,https://m.shop.example/,ann,monkey,Home\n"
                          "Mail & News,https://mail.example/,ann@mail.example,monkey,Home\n"
                          "Forum,https://forum.example/,annlee,monkey,\n"
                          "Vet,https://vet.example/,ann,Rex2019!,Pets\n"
                          "Kennel,https://kennel.example/,ann,rex2020,Pets\n"
                          "Library,https://library.example/,zoë,Sunshine1!,\n"
                          "Bank,https://bank.example/,ann,v7#Lq9!xTz2$wKe4,\n"
                          "Router,http://192.168.1.1/,admin,Hn5$bWc8^jYu3&Fs,Home\n"
                          "Card,,,7391,\n"
                          "Empty,,ann,,\n");
    }

    [[nodiscard]] static std::string as_argument(const std::filesystem::path& path) {
        std::string name = path.string();
        if (under_wine()) {
            std::ranges::replace(name.insert(0, "Z:"), '/', '\\');
        }
        return name;
    }

    /// The arguments that open it.
    [[nodiscard]] std::vector<std::string> with_file() const {
        return {"audit", as_argument(file)};
    }

    std::filesystem::path file = *this / "saved-logins.csv";
};

} // namespace parlor::test
