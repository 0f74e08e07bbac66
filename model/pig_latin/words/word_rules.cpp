#include "model/pig_latin/words/word_rules.h"

#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"

namespace parlor::pig_latin {
namespace {

/// The word's size if it has none. Y is a vowel anywhere but first.
std::size_t find_first_vowel(std::string_view word) {
    std::size_t position = 0;
    while (position < word.size()) {
        const Character next = character_at(word, position);
        if (next.kind == Kind::vowel || (next.kind == Kind::y && position > 0)) {
            break;
        }
        position += next.size;
    }
    return position;
}

/// Moves a cut that falls inside "qu" past the u. An apostrophe goes too, as no word begins with
/// one.
std::size_t past_qu(std::string_view word, std::size_t cut) {
    if (folded(word.substr(cut - 1, 2)) != "qu" ||
        character_at(word, cut + 1).kind == Kind::accent) {
        return cut;
    }
    ++cut;
    while (character_at(word, cut).kind == Kind::apostrophe) {
        cut += character_at(word, cut).size;
    }
    return cut;
}

/// The word with ﬁ or ﬃ spelled out, if its first vowel is the i of one. Otherwise it is empty.
std::string with_first_vowel_freed(std::string_view word) {
    const std::string_view opening = word.substr(0, find_first_vowel(word));
    const std::size_t place = std::min(opening.find("ﬁ"), opening.find("ﬃ"));
    if (place == std::string_view::npos) {
        return {};
    }
    const std::string_view ligature = word.substr(place, character_at(word, place).size);
    return std::string(word).replace(place, ligature.size(), folded(ligature));
}

/// `after_stays` and `after_moves` go between the parts.
void append_parts(std::string& text, std::string_view word, const Dialect& dialect,
                  std::string_view after_stays, std::string_view after_moves) {
    const std::string freed = with_first_vowel_freed(word);
    word = freed.empty() ? word : freed;
    const WordParts parts = take_apart(word, dialect);
    const bool all_capitals = is_all_capitals(word);
    if (!all_capitals && !parts.moves.empty() && character_at(word, 0).capital) {
        append_capitalised(text, parts.stays);
        text += after_stays;
        append_uncapitalised(text, parts.moves);
    } else {
        text += parts.stays;
        text += after_stays;
        text += parts.moves;
    }
    if (!parts.moves.empty()) {
        text += after_moves;
    }
    for (const char letter : parts.suffix) {
        text += all_capitals ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
}

} // namespace

WordParts take_apart(std::string_view word, const Dialect& dialect) {
    std::size_t cut = find_first_vowel(word);
    if (cut == 0) {
        return {word, {}, spelling(dialect.suffix)};
    }
    if (dialect.qu_as_one) {
        cut = past_qu(word, cut);
    }
    if (cut == word.size()) {
        return {word, {}, "ay"};
    }
    return {word.substr(cut), word.substr(0, cut), "ay"};
}

void append_pig_latin(std::string& text, std::string_view word, const Dialect& dialect) {
    append_parts(text, word, dialect, dialect.hyphenated ? "-" : "", "");
}

std::vector<std::string> parts_in_order(std::string_view word, const Dialect& dialect) {
    std::string text;
    append_parts(text, word, dialect, " ", " ");
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        if (byte == ' ') {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

} // namespace parlor::pig_latin
