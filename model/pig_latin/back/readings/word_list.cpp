#include "model/pig_latin/back/readings/word_list.h"

#include <charconv>
#include <cstdint>
#include <string>

namespace parlor::embedded {
/// Sorted lines such as "apple 25", and a hash table of them. make_word_list.py describes both.
std::string_view english_words();
std::string_view english_word_index();
} // namespace parlor::embedded

namespace parlor::pig_latin {
namespace {

/// FNV-1a, as in make_word_list.py.
std::uint32_t hash_of(std::string_view entry) {
    std::uint32_t hash = 2'166'136'261;
    for (const char byte : entry) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619;
    }
    return hash;
}

/// The number on the line for `entry`, or 0.
int number_of(std::string_view entry) {
    constexpr std::size_t slot_size = 4;
    const std::string_view index = embedded::english_word_index();
    const std::uint32_t hash = hash_of(entry);
    for (std::size_t place = hash * slot_size;; place += slot_size) {
        const auto* slot =
            reinterpret_cast<const unsigned char*>(&index[place & (index.size() - 1)]);
        if (slot[0] == 0) {
            return 0;
        }
        if (slot[0] == (hash >> 24 | 1)) {
            const std::string_view line = embedded::english_words().substr(
                static_cast<std::size_t>(slot[1] << 16 | slot[2] << 8 | slot[3]));
            if (line.substr(0, line.find(' ')) == entry) {
                int number = 0;
                std::from_chars(&line[entry.size() + 1], line.data() + line.size(), number);
                return number;
            }
        }
    }
}

/// Where the first line that does not sort before `key` begins.
std::size_t first_line_from(std::string_view key) {
    const std::string_view list = embedded::english_words();
    std::size_t low = 0;
    for (std::size_t high = list.size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        const std::size_t line = middle == 0 ? 0 : list.rfind('\n', middle - 1) + 1;
        if (list.substr(line, key.size()) < key) {
            low = list.find('\n', middle) + 1;
        } else {
            high = line;
        }
    }
    return low;
}

std::size_t bytes_beginning_with(std::string_view letters) {
    constexpr std::size_t longest_counted = 4;
    const int counted = number_of("+" + std::string(letters.substr(0, longest_counted)));
    if (letters.size() <= longest_counted || counted == 0) {
        return static_cast<std::size_t>(counted);
    }
    return first_line_from(std::string(letters) + '\xFF') - first_line_from(letters);
}

} // namespace

Tiers look_up(std::string_view word) {
    const int digits = number_of(word);
    return {digits / 10, digits % 10};
}

double share_beginning_with(std::string_view letters) {
    static const auto all = static_cast<double>(bytes_beginning_with(""));
    return static_cast<double>(bytes_beginning_with(letters)) / all;
}

double share_ending_like(std::string_view word) {
    return number_of("-" + std::string(word.substr(word.find_last_of("aeiouy") + 1))) / 1e6;
}

} // namespace parlor::pig_latin
