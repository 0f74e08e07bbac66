#pragma once

#include "controller/shell/passwords/password_words.h"
#include "model/password/breaches/breach_list.h"

#include <boost/test/unit_test.hpp>

#include <map>
#include <stdexcept>
#include <string>

namespace parlor::test {

/// What `action` is refused with, or nothing if it is not.
template <typename Action>
std::string refusal_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const std::runtime_error& error) {
        return password_words::of_error(error);
    }
    return "";
}

/// Passes when `text` holds `part`, and shows both when it does not.
inline boost::test_tools::predicate_result mentions(const std::string& text,
                                                    const std::string& part) {
    boost::test_tools::predicate_result result(text.find(part) != std::string::npos);
    result.message() << '"' << text << "\" should mention \"" << part << '"';
    return result;
}

/// A breach file's text, from passwords and their counts.
inline std::string breach_text(const std::map<std::string, int>& passwords,
                               const std::string& line_end = "\r\n") {
    std::map<std::string, int> by_hash;
    for (const auto& [password, count] : passwords) {
        by_hash[sha1_hex(password)] = count;
    }
    std::string text;
    for (const auto& [hash, count] : by_hash) {
        text.append(hash).append(":").append(std::to_string(count)).append(line_end);
    }
    return text;
}

} // namespace parlor::test
