#pragma once

#include <span>
#include <string>

// Lexicons of a caller's words, for LexiconNode::root_of.
namespace parlor {

/// Each name whole, each of its words, and each two in a row.
[[nodiscard]] std::string lexicon_of_names(std::span<const std::string> names);

/// Each word whole.
[[nodiscard]] std::string lexicon_of_words(std::span<const std::string> words);

} // namespace parlor
