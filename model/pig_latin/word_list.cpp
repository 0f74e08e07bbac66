#include "model/pig_latin/word_list.h"

#include <charconv>
#include <mutex>
#include <string>
#include <unordered_map>

namespace parlor::embedded {
/// Sorted lines such as "apple 25", which make_word_list.py writes.
std::string_view english_words();
} // namespace parlor::embedded

namespace parlor::pig_latin {
namespace {

/// Where the first line that does not sort before `key` begins.
std::size_t first_line_from(std::string_view key) {
    const std::string_view list = embedded::english_words();
    std::size_t low = 0;
    std::size_t high = list.size();
    while (low < high) {
        const std::size_t end = list.find('\n', low + (high - low) / 2);
        // Before the first line rfind gives npos, and one more than that is 0.
        const std::size_t begin = list.rfind('\n', end - 1) + 1;
        if (list.substr(begin, end - begin) < key) {
            low = end + 1;
        } else {
            high = begin;
        }
    }
    return low;
}

/// The number on the line for `entry`, or 0.
int number_of(std::string_view entry) {
    const std::string key = std::string(entry) + ' ';
    const std::string_view line = embedded::english_words().substr(first_line_from(key));
    int number = 0;
    if (line.starts_with(key)) {
        std::from_chars(line.data() + key.size(), line.data() + line.size(), number);
    }
    return number;
}

/// Words share their beginnings and endings, so the same few shares are asked for again and again.
template <typename Find>
double remembered(std::string_view letters, Find find) {
    constexpr std::size_t most = 20'000;
    constexpr std::size_t longest = 15;
    static std::unordered_map<std::string, double> known;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (letters.size() > longest) {
        return find();
    }
    if (known.size() > most) {
        known.clear();
    }
    const auto [entry, is_new] = known.try_emplace(std::string(letters));
    return is_new ? entry->second = find() : entry->second;
}

} // namespace

Tiers look_up(std::string_view word) {
    const int digits = number_of(word);
    return {digits / 10, digits % 10};
}

double share_beginning_with(std::string_view letters) {
    return remembered(letters, [&] {
        const std::size_t bytes =
            first_line_from(std::string(letters) + '\xFF') - first_line_from(letters);
        return static_cast<double>(bytes) / static_cast<double>(embedded::english_words().size());
    });
}

double share_ending_like(std::string_view word) {
    const std::string_view ending = word.substr(word.find_last_of("aeiouy") + 1);
    return remembered(ending, [&] { return number_of("-" + std::string(ending)) / 1e6; });
}

} // namespace parlor::pig_latin
