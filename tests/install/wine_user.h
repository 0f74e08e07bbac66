#pragma once

#include "tests/gui/driver/app.h"

namespace parlor::test {

/// The user of the current Wine prefix. Unlike a plain Profile's, the settings are those in the
/// prefix's own %APPDATA%, where the installer and the uninstaller look.
class WineUser : public Profile {
public:
    WineUser() {
        std::filesystem::create_directory(settings);
        std::filesystem::create_directory_symlink(settings, *this / "parlor");
    }

    /// Where a folder such as "%APPDATA%" is, as Linux sees it.
    static std::filesystem::path folder(const std::string& variable) {
        const auto first_line = [](const Outcome& outcome) {
            return outcome.output.substr(0, outcome.output.find_first_of("\r\n"));
        };
        return first_line(
            run({"winepath", first_line(run({"wine", "cmd", "/c", "echo", variable}))}));
    }

    const std::filesystem::path settings = folder("%APPDATA%") / "Parlor";
};

} // namespace parlor::test
