#include "model/password/strength/patterns.h"

#include <zxcvbn.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace parlor {
namespace {

constexpr std::size_t most_that_zxcvbn_reads = 100;
constexpr std::size_t shortest_copy = 8;

Pattern pattern_of(const ZxcMatch& match, std::size_t text_length) {
    // zxcvbn does not say which list an entry is in. The top of each is tried as a password.
    constexpr double top_entry_bits = 14;
    const bool most_of_text = 2 * static_cast<std::size_t>(match.Length) > text_length;
    const bool near_top = match.Entrpy / std::numbers::ln2 < top_entry_bits;
    switch (static_cast<int>(match.Type)) {
    case DICTIONARY_MATCH:
        return most_of_text && near_top ? Pattern::common_password : Pattern::word;
    case DICT_LEET_MATCH:
        return Pattern::disguised_word;
    case SPATIAL_MATCH:
        return Pattern::keyboard_run;
    case SEQUENCE_MATCH:
        return Pattern::sequence;
    case DATE_MATCH:
    case YEAR_MATCH:
        return Pattern::date;
    case REPEATS_MATCH:
        return Pattern::repeat;
    default:
        return match.Type >= MULTIPLE_MATCH ? Pattern::repeat : Pattern::none;
    }
}

void add_zxcvbn_guess(const std::string& bytes, PatternGuess& guess) {
    ZxcMatch* first = nullptr;
    guess.bits += ZxcvbnMatch(bytes.c_str(), nullptr, &first);
    const std::unique_ptr<ZxcMatch, void (*)(ZxcMatch*)> owner(first, ZxcvbnFreeInfo);
    for (const ZxcMatch* match = first; match != nullptr; match = match->Next) {
        guess.pieces.push_back(
            {pattern_of(*match, bytes.size()), static_cast<std::size_t>(match->Length)});
    }
}

/// How much of the text at `start` copies earlier text, which it may overlap as in "ababab".
std::size_t copy_length(const std::string& bytes, std::size_t start) {
    std::size_t longest = 0;
    for (std::size_t source = 0; source < start; ++source) {
        std::size_t length = 0;
        while (start + length < bytes.size() && bytes[source + length] == bytes[start + length]) {
            ++length;
        }
        longest = std::max(longest, length);
    }
    return longest;
}

} // namespace

PatternGuess find_patterns(const std::string& bytes) {
    // Long copies are taken out first: zxcvbn misses those that are far apart or cut short.
    PatternGuess guess;
    std::string fresh;
    for (std::size_t index = 0; index < bytes.size();) {
        const std::size_t length = copy_length(bytes, index);
        if (length < shortest_copy) {
            fresh += bytes[index++];
        } else {
            guess.bits += std::log2(length);
            guess.pieces.push_back({Pattern::repeat, length});
            index += length;
        }
    }
    for (std::size_t start = 0; start < fresh.size(); start += most_that_zxcvbn_reads) {
        add_zxcvbn_guess(fresh.substr(start, most_that_zxcvbn_reads), guess);
    }
    return guess;
}

} // namespace parlor
