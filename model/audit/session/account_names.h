#pragma once

#include "model/audit/findings.h"
#include "model/password/breaches/password_hashes.h"

#include <fmt/format.h>

namespace parlor::audit {

/// The names under which the settings know an account. Each is a salted hash, and none comes from
/// a password.
class AccountNames {
public:
    AccountNames(std::string salt, const Findings& findings)
        : salt_(std::move(salt)), findings_(findings) {}

    /// Its site and user, in any export.
    [[nodiscard]] std::string of_login(const Origin& origin) const { return digest(origin.login); }
    /// The same, in any export from one program.
    [[nodiscard]] std::string of_copy(const Origin& origin) const {
        return digest(origin.login + "\n" + source_of(origin).form);
    }
    /// One entry of that very export.
    [[nodiscard]] std::string of_entry(const Origin& origin) const {
        return digest(
            fmt::format("{}\n{} {}", origin.login, source_of(origin).written, origin.entry));
    }

    [[nodiscard]] const Source& source_of(const Origin& origin) const {
        return findings_.sources.at(origin.source);
    }

private:
    [[nodiscard]] std::string digest(const std::string& text) const {
        constexpr std::size_t digits = 16;
        return sha1_hex(salt_ + text).substr(0, digits);
    }

    std::string salt_;
    const Findings& findings_;
};

} // namespace parlor::audit
