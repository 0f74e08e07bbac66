#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace parlor {

enum class PasswordKind { password, passphrase, pin, easy };

/// As the command line and the settings spell them, in the order of PasswordKind.
inline constexpr std::array<std::string_view, 4> kind_names{"password", "passphrase", "pin",
                                                            "easy"};

[[nodiscard]] constexpr std::string_view kind_name(PasswordKind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}

[[nodiscard]] constexpr std::optional<PasswordKind> kind_named(std::string_view name) {
    for (std::size_t index = 0; index < kind_names.size(); ++index) {
        if (kind_names.at(index) == name) {
            return static_cast<PasswordKind>(index);
        }
    }
    return std::nullopt;
}

} // namespace parlor
