#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace parlor {

enum class PasswordKind { password, passphrase, pin, easy };

inline constexpr std::array password_kinds{PasswordKind::password, PasswordKind::passphrase,
                                           PasswordKind::pin, PasswordKind::easy};

/// As the command line and the settings spell it.
[[nodiscard]] constexpr std::string_view kind_name(PasswordKind kind) {
    switch (kind) {
    case PasswordKind::password:
        return "password";
    case PasswordKind::passphrase:
        return "passphrase";
    case PasswordKind::pin:
        return "pin";
    case PasswordKind::easy:
        return "easy";
    }
    return {};
}
// Fails if the enum has a kind that the list lacks.
static_assert(kind_name(static_cast<PasswordKind>(password_kinds.size())).empty());

[[nodiscard]] constexpr std::optional<PasswordKind> kind_named(std::string_view name) {
    for (const PasswordKind kind : password_kinds) {
        if (kind_name(kind) == name) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace parlor
