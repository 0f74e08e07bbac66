#include "model/password/strength/listed_words.h"

namespace parlor {

std::optional<PatternGuess> find_listed_words(const std::string& bytes) {
    PatternGuess guess = find_patterns(bytes);
    std::size_t in_words = 0;
    for (const auto& [pattern, length] : guess.pieces) {
        in_words += pattern == Pattern::listed_words || pattern == Pattern::word ? length : 0;
    }
    return 2 * in_words > bytes.size() ? std::optional(std::move(guess)) : std::nullopt;
}

} // namespace parlor
