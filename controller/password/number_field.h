#pragma once

#include "controller/password/words.h"
#include "controller/shell/command_table.h"
#include "model/password/policy/minimum_length.h"
#include "model/text/unicode.h"

#include <stdexcept>

// A dialog's box for a length or a count, which may be left blank.
namespace parlor::password {

/// A box that makes no sense. what() says why, in the user's language.
class FormError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws a FormError that names the box by its label.
[[nodiscard]] inline std::optional<int> read_number_field(const std::string& text, Text label) {
    const std::optional<int> number = read_typed_count(text);
    if (number > longest_password || (!number && !trim_white_space(text).empty())) {
        throw FormError(words::not_a_count("box"_a = plain_label(label()),
                                           "limit"_a = grouped(longest_password)));
    }
    return number;
}

[[nodiscard]] inline std::string write_number_field(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

} // namespace parlor::password
