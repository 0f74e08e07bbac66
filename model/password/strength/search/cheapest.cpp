#include "model/password/strength/search/cheapest.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace parlor {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();
/// A guesser must also choose what kind of piece comes next,
constexpr double join_bits = 2;
/// and for random characters, their alphabet and how many.
constexpr double random_join_bits = 5;

enum : unsigned { has_digit = 1, has_small = 2, has_capital = 4, has_symbol = 8, has_foreign = 16 };

struct Alphabet {
    unsigned classes;
    double bits;
};

const auto& alphabets() {
    constexpr unsigned has_letter = has_small | has_capital;
    static const std::array<Alphabet, 11> all{
        {{has_digit, std::log2(10)},
         {has_small, std::log2(26)},
         {has_capital, std::log2(26)},
         {has_symbol, std::log2(33)},
         {has_small | has_digit, std::log2(36)},
         {has_capital | has_digit, std::log2(36)},
         {has_letter, std::log2(52)},
         {has_letter | has_digit, std::log2(62)},
         {has_letter | has_digit | has_symbol, std::log2(95)},
         {has_foreign, std::log2(100)},
         {has_letter | has_digit | has_symbol | has_foreign, std::log2(195)}}};
    return all;
}

unsigned class_of_byte(char byte) {
    if (static_cast<unsigned char>(byte) >= 0x80) {
        return has_foreign;
    }
    if (byte >= 'a' && byte <= 'z') {
        return has_small;
    }
    if (byte >= 'A' && byte <= 'Z') {
        return has_capital;
    }
    return byte >= '0' && byte <= '9' ? has_digit : has_symbol;
}

/// The cheapest way to some place in the text.
struct Way {
    double bits = unreached;
    /// Its last step, or null if that is random characters.
    const Candidate* step = nullptr;
    std::size_t step_start = 0;

    void improve(const Way& other) {
        if (other.bits < bits) {
            *this = other;
        }
    }
};

/// Nearly any few characters are a word of some language, or a pattern of some kind. So a piece
/// that saves little pays as much again, unless it is long enough and stands apart as words do.
double chance_bits(const Candidate& step, const Letters& text) {
    constexpr double telling_bits_each = 2.5;
    constexpr double most = 7;
    const auto [kind, start, length, language, disguise] = step.piece;
    if (kind == PieceKind::separator || kind == PieceKind::ending ||
        kind == PieceKind::known_word || length == text.size()) {
        return 0;
    }
    const bool apart = (start == 0 || text.class_at(start - 1) != text.class_at(start)) &&
                       !text.is(text.class_at(step.end() - 1), step.end());
    if (apart && length >= 3 && (disguise == Disguise::none || (start == 0 && length >= 4))) {
        return 0;
    }
    return std::clamp(step.bits - telling_bits_each * static_cast<double>(length), 0.0, most) +
           (length <= 2 ? 1 : 0);
}

bool is_all_of_it(const Candidate& candidate, std::size_t size, double cheapest_bits) {
    // Much text can be read as two patterns in turn, or as a word with its letters drawn out. That
    // counts only where it is the best reading.
    const bool far_fetched = candidate.piece.disguise == Disguise::doubled ||
                             candidate.piece.kind == PieceKind::interleaved;
    if (far_fetched && candidate.bits > cheapest_bits) {
        return false;
    }
    // Chance alone makes long, crooked patterns of some random text.
    constexpr double most_bits = 32;
    constexpr std::array of_several_parts{PieceKind::random,      PieceKind::email,
                                          PieceKind::web_address, PieceKind::telephone,
                                          PieceKind::listed_word, PieceKind::unlisted_words};
    return candidate.piece.length == size && candidate.bits < most_bits &&
           std::ranges::count(of_several_parts, candidate.piece.kind) == 0;
}

std::vector<Way> cheapest_ways(const Search& search) {
    const std::size_t size = search.text.size();
    constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
    // The candidates that start at each place, as linked lists in the order of offering.
    std::vector<std::size_t> first(size, none);
    std::vector<std::size_t> next(search.candidates.size());
    for (std::size_t index = next.size(); index-- > 0;) {
        next[index] = std::exchange(first[search.candidates[index].piece.start], index);
    }

    std::vector<Way> ways(size + 1);
    ways[0].bits = 0;
    const auto& all = alphabets();
    std::vector<Way> random_runs(all.size());
    for (std::size_t place = 0; place < size; ++place) {
        const double so_far = ways[place].bits;
        for (std::size_t index = first[place]; index != none; index = next[index]) {
            const Candidate& step = search.candidates[index];
            const bool free = place == 0 || step.piece.kind == PieceKind::separator;
            const double bits = step.bits + (free ? 0 : join_bits) + chance_bits(step, search.text);
            ways[step.end()].improve({so_far + bits, &step, place});
        }
        const unsigned needed = class_of_byte(search.text.bytes[place]);
        for (std::size_t index = 0; index < all.size(); ++index) {
            Way& run = random_runs[index];
            run.improve({so_far + (place == 0 ? 0 : random_join_bits), nullptr, place});
            run.bits += all[index].bits;
            if ((all[index].classes & needed) == 0) {
                run = {};
            }
            ways[place + 1].improve(run);
        }
    }
    return ways;
}

} // namespace

PieceGuess choose_cheapest(const Search& search) {
    const std::size_t size = search.text.size();
    const std::vector<Way> ways = cheapest_ways(search);
    PieceGuess guess{ways[size].bits};
    for (std::size_t end = size; end > 0; end = ways[end].step_start) {
        const auto& [bits, step, start] = ways[end];
        guess.steps.push_back(step != nullptr ? *step
                                              : Candidate{{PieceKind::random, start, end - start},
                                                          bits - ways[start].bits});
    }
    std::ranges::reverse(guess.steps);
    guess.single = std::ranges::any_of(search.candidates, [&](const Candidate& one) {
        return is_all_of_it(one, size, guess.bits);
    });
    return guess;
}

} // namespace parlor
