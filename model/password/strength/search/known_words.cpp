#include "model/password/strength/search/known_words.h"

#include "model/password/strength/lexicon/lexicon.h"
#include "model/password/strength/search/letters.h"
#include "model/password/strength/search/spellings.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>

namespace parlor {
namespace {

constexpr std::size_t longest_known_word = 256;

Letters letters_of(std::string_view word) {
    const std::u32string characters = to_code_points(word.substr(0, 4 * longest_known_word));
    return Letters(visible_text(characters.substr(0, longest_known_word)).characters);
}

/// Without the marks between words, which the search steps over.
std::string key_of(const Letters& text, std::size_t start, std::size_t end) {
    std::string key;
    for (const char32_t character : text.plain.substr(start, end - start)) {
        if (std::u32string_view(U" -_.").find(character) == std::u32string_view::npos) {
            append_key_letters(key, character);
        }
    }
    return key;
}

/// "annLee84@shop" has "ann", "lee", "84" and "shop".
std::vector<std::string> keys_of_words(const Letters& text) {
    std::vector<std::string> keys;
    for (std::size_t start = 0, end = 1; start < text.size(); ++end) {
        if (!text.is(text.class_at(start), end) || (text.capital[end] && !text.capital[end - 1])) {
            if (!text.is(LetterClass::symbol, start)) {
                keys.push_back(key_of(text, start, end));
            }
            start = end;
        }
    }
    return keys;
}

bool says_nothing(const std::string& key) {
    constexpr std::array<std::string_view, 8> in_any_name{"http", "https", "www", "com",
                                                          "org",  "net",   "the", "and"};
    return key.size() < 3 || std::ranges::find(in_any_name, key) != in_any_name.end();
}

} // namespace

std::string lexicon_of_names(std::span<const std::string> names) {
    std::vector<std::string> keys;
    for (const std::string& name : names) {
        const Letters text = letters_of(name);
        const std::vector<std::string> words = keys_of_words(text);
        std::string joined;
        for (std::size_t index = 0; index < words.size(); ++index) {
            keys.push_back(words[index]);
            keys.push_back(index > 0 ? words[index - 1] + words[index] : "");
            joined += words[index];
        }
        keys.push_back(joined);
        keys.push_back(key_of(text, 0, text.size()));
    }
    std::erase_if(keys, says_nothing);

    return pack_known_words(std::move(keys));
}

std::string lexicon_of_words(std::span<const std::string> words) {
    std::vector<std::string> keys;
    for (const std::string& word : words) {
        const Letters text = letters_of(word);
        keys.push_back(key_of(text, 0, text.size()));
    }
    return pack_known_words(std::move(keys));
}

} // namespace parlor
