#pragma once

#include <string_view>
#include <vector>

// Each list is in lower case, and is indexed when it is first needed.
namespace parlor {

/// The 7,776 words of the Electronic Frontier Foundation's long list.
[[nodiscard]] const std::vector<std::string_view>& eff_words();
[[nodiscard]] bool is_eff_word(std::string_view word);

/// Whether this is an English word of 15 letters or more.
[[nodiscard]] bool is_long_word(std::string_view word);
/// What it takes to guess one of those.
[[nodiscard]] double long_word_bits();

} // namespace parlor
