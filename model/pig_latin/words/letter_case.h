#pragma once

#include <string>
#include <string_view>

namespace parlor::pig_latin {

/// Two or more letters, and every one a capital.
[[nodiscard]] bool is_all_capitals(std::string_view word);

/// These change the first character of `letters`, and append the rest as it is.
void append_capitalised(std::string& text, std::string_view letters);
void append_uncapitalised(std::string& text, std::string_view letters);

/// The same for every way to type a word: in any case, with any apostrophe, with accents and
/// ligatures joined or apart, and with soft hyphens or none.
[[nodiscard]] std::string folded(std::string_view word);

} // namespace parlor::pig_latin
