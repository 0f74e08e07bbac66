#pragma once

#include "controller/password/words.h"
#include "controller/shell/command_table.h"
#include "model/password/password_error.h"
#include "model/password/policy/minimum_length.h"
#include "model/text/unicode.h"

// A dialog's box for a length or a count, which may be left blank.
namespace parlor::password {

/// Throws a PasswordError that names the box by its label.
[[nodiscard]] inline std::optional<int> read_number_field(const std::string& text,
                                                          std::string_view label) {
    const std::optional<int> number = read_typed_count(text);
    if (number > longest_password || (!number && !trim_white_space(text).empty())) {
        throw PasswordError(fmt::format(words::not_a_count, "box"_a = plain_label(label),
                                        "limit"_a = with_commas(longest_password)));
    }
    return number;
}

[[nodiscard]] inline std::string write_number_field(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

} // namespace parlor::password
