#pragma once

#include "model/password/breaches/breach_source.h"
#include "model/password/breaches/hash_file.h"
#include "model/password/breaches/password_hashes.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// A download of Have I Been Pwned's Pwned Passwords: one file, or a folder of parts.
/// Every fault is a FileError.
class BreachList final : public BreachSource {
public:
    /// Checks a sample of the lines.
    explicit BreachList(std::filesystem::path path);

    /// How often the password was seen, as typed or with its accents composed.
    [[nodiscard]] std::uint64_t times_seen(std::string_view password);
    [[nodiscard]] std::optional<std::uint64_t> look_up(std::string_view password) override {
        return times_seen(password);
    }

private:
    void check_folder();
    [[nodiscard]] std::uint64_t count_of(const std::string& hash);
    [[nodiscard]] HashFile open_part(const std::string& digits) const;

    std::filesystem::path path_;
    /// Empty for a folder.
    std::optional<HashFile> file_;
    /// No whole part of a downloaded folder has fewer. 0 if the folder may have been made by hand.
    double fewest_lines_in_part_ = 0;
};

} // namespace parlor
