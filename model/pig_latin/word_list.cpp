#include "model/pig_latin/word_list.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace parlor::embedded {
/// Sorted lines such as "apple 25", which make_word_list.py writes.
std::string_view english_words();
} // namespace parlor::embedded

namespace parlor::pig_latin {
namespace {

/// The first eight bytes, as a number that sorts as they do.
std::uint64_t head_of(std::string_view text) {
    std::uint64_t head = 0;
    for (std::size_t index = 0; index < sizeof head; ++index) {
        head = head << 8 | (index < text.size() ? static_cast<unsigned char>(text[index]) : 0U);
    }
    return head;
}

/// Every few lines' head and place, like the guide words of a dictionary.
struct Guide {
    Guide() {
        constexpr std::size_t bytes_apart = 40;
        const std::string_view list = embedded::english_words();
        for (std::size_t line = 0; line < list.size();) {
            heads.push_back(head_of(list.substr(line)));
            lines.push_back(static_cast<std::uint32_t>(line));
            line = std::min(list.find('\n', line + bytes_apart), list.size()) + 1;
        }
    }

    std::vector<std::uint64_t> heads;
    std::vector<std::uint32_t> lines;
};

/// Where the first line that does not sort before `key` begins.
std::size_t first_line_from(std::string_view key) {
    static const Guide guide;
    const std::string_view list = embedded::english_words();
    const std::uint64_t head = head_of(key);
    std::size_t before = 0;
    for (std::size_t count = guide.heads.size(); count > 1; count -= count / 2) {
        before += guide.heads[before + count / 2] < head ? count / 2 : 0;
    }
    std::size_t line = guide.lines[before];
    while (line < list.size() && list.substr(line, key.size()) < key) {
        line = list.find('\n', line) + 1;
    }
    return line;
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
