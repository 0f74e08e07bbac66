#include "model/password/strength/word_lists.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace parlor {
namespace embedded {
std::string_view eff_word_list();
std::string_view long_word_list();
} // namespace embedded

namespace {

using WordSet = std::unordered_set<std::string_view>;

std::vector<std::string_view> words_in(std::string_view list) {
    std::vector<std::string_view> words;
    while (!list.empty()) {
        words.push_back(list.substr(0, list.find('\n')));
        list.remove_prefix(std::min(words.back().size() + 1, list.size()));
    }
    return words;
}

WordSet index_words(const std::vector<std::string_view>& words) {
    return {words.begin(), words.end()};
}

const WordSet& long_words() {
    static const WordSet words = index_words(words_in(embedded::long_word_list()));
    return words;
}

} // namespace

const std::vector<std::string_view>& eff_words() {
    static const std::vector<std::string_view> words = words_in(embedded::eff_word_list());
    return words;
}

bool is_eff_word(std::string_view word) {
    static const WordSet words = index_words(eff_words());
    return words.contains(word);
}

bool is_long_word(std::string_view word) {
    return word.size() >= 15 && long_words().contains(word);
}

double long_word_bits() {
    return std::log2(long_words().size());
}

} // namespace parlor
