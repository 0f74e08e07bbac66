#pragma once

#include "model/password/minimum_length.h"
#include "model/password/password_error.h"
#include "model/password/policy/policy.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <optional>
#include <string>

// A dialog's box for a length or a count, which may be left blank.
namespace parlor {

/// Throws a PasswordError that calls the box `name`.
[[nodiscard]] inline std::optional<int> read_number_field(const std::string& text,
                                                          const std::string& name) {
    const std::optional<int> number = read_typed_count(text);
    if (number > longest_password || (!number && !trim_white_space(text).empty())) {
        throw PasswordError(name + " must be blank, or a whole number up to " +
                            with_commas(longest_password) + ".");
    }
    return number;
}

[[nodiscard]] inline std::string write_number_field(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

} // namespace parlor
