// The English that a translation returns beside its facts.
#include "model/pig_latin/translation.h"

#include "model/text/sentence.h"

#include <array>

namespace parlor::pig_latin {

std::string explain(const WordFacts& word) {
    // In the order of Obstacle.
    constexpr std::array obstacles = {"left alone: it is not Pig Latin in this dialect",
                                      "left alone: it is one of your words to leave alone",
                                      "left alone: it is an address",
                                      "left alone: it contains a digit",
                                      "left alone: it contains a symbol",
                                      "left alone: it has a dot inside",
                                      "left alone: it has punctuation inside",
                                      "left alone: it contains letters that are not Latin",
                                      "left alone: it has an accent with no letter",
                                      "left alone: it runs for more than 64 KB without a space"};
    // In the order of WordFacts::Kind.
    const std::array sentences = {"{before} → {after}", "{before} → {after}, or perhaps {other}",
                                  obstacles.at(static_cast<std::size_t>(word.obstacle)),
                                  "left alone: it is English already"};
    return fmt::format(fmt::runtime(sentences.at(word.kind)), "before"_a = word.before,
                       "after"_a = word.after, "other"_a = word.other_reading);
}

std::string Translation::explain(std::size_t passage) const {
    return pig_latin::explain(facts(passage));
}

std::string explain_word_at(std::string_view text, std::size_t caret, Direction direction,
                            const Dialect& dialect) {
    const std::optional<WordFacts> word = facts_of_word_at(text, caret, direction, dialect);
    return word ? explain(*word) : "";
}

} // namespace parlor::pig_latin
