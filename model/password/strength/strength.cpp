#include "model/password/strength/strength.h"

#include "model/password/policy/policy.h"
#include "model/password/strength/folding.h"
#include "model/password/strength/listed_words.h"
#include "model/password/strength/patterns.h"
#include "model/password/strength/runs.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

namespace parlor {
namespace {

/// Enough to hold out when a site's stolen hashes are attacked offline.
constexpr double ample_bits = 64;

/// A run is given away by where it starts and how long it is.
PatternGuess whole_run(Pattern pattern, std::size_t length) {
    constexpr std::size_t likely_starts = 100;
    return {std::log2(likely_starts * length), {{pattern, length}}};
}

struct Findings {
    PatternGuess cheapest{.bits = std::numeric_limits<double>::infinity()};
    bool common = false;

    void consider(PatternGuess guess) {
        common = common || (guess.pieces.size() == 1 && guess.pieces[0].pattern != Pattern::none);
        if (guess.bits < cheapest.bits) {
            cheapest = std::move(guess);
        }
    }

    void consider_bytes(const std::string& bytes) {
        consider(find_patterns(bytes));
        if (auto words = find_listed_words(bytes)) {
            consider(std::move(*words));
        }
        const std::string lower = ascii_lower_case(bytes);
        const std::u32string letters(lower.begin(), lower.end());
        common = common || is_repeat(letters) || is_sequence(letters);
        if (is_keyboard_sweep(letters)) {
            consider(whole_run(Pattern::keyboard_run, letters.size()));
        }
    }
};

Findings examine(std::u32string_view password) {
    Findings findings;
    const std::string by_key = fold_to_bytes(password, Cyrillic::by_key);
    findings.consider_bytes(by_key);
    // zxcvbn misses a count that goes round, or through another alphabet.
    if (is_sequence(password)) {
        findings.consider(whole_run(Pattern::sequence, password.size()));
    }
    if (!std::ranges::all_of(password, CharacterSet::is_printable)) {
        if (const auto by_look = fold_to_bytes(password, Cyrillic::by_look); by_look != by_key) {
            findings.consider_bytes(by_look);
        }
        // One more bit, for trying a guess both with and without its accents.
        findings.cheapest.bits += 1;
    }
    return findings;
}

/// The pattern that covers the most. Any random text has a few short matches, which don't count.
Pattern main_pattern(const PatternGuess& guess) {
    std::map<Pattern, std::size_t> covered;
    std::size_t length = 0;
    for (const PatternGuess::Piece& piece : guess.pieces) {
        length += piece.length;
        if (piece.pattern != Pattern::none && (piece.length > 3 || guess.pieces.size() == 1)) {
            covered[piece.pattern] += piece.length;
        }
    }
    const auto widest =
        std::ranges::max_element(covered, {}, [](const auto& entry) { return entry.second; });
    return widest != covered.end() && 3 * widest->second >= length ? widest->first : Pattern::none;
}

struct Explanation {
    std::string_view reason;
    std::string_view advice;
};

Explanation explain(Pattern pattern, double bits, int score) {
    if (bits >= ample_bits) {
        const bool words = pattern == Pattern::listed_words || pattern == Pattern::word;
        return {words ? "enough words to be hard to guess" : "long and hard to predict",
                "Use it for one account only."};
    }
    if (score == best_strength_score && pattern != Pattern::listed_words) {
        return {pattern == Pattern::none ? "no pattern to help a guesser"
                                         : "hard to guess, though partly predictable",
                "For an important account, make it longer still."};
    }
    switch (pattern) {
    case Pattern::common_password:
        return {"a common password", "Start afresh: small changes to it are tried early too."};
    case Pattern::word:
        return {"built on common words or names", "Add more words that have nothing in common."};
    case Pattern::disguised_word:
        return {"a common password or word in disguise",
                "Add length instead: swaps like @ for a are well known."};
    case Pattern::keyboard_run:
        return {"a keyboard run", "Avoid keys that lie next to each other."};
    case Pattern::sequence:
        return {"a sequence", "Avoid counting through letters or digits."};
    case Pattern::date:
        return {"a date", "Leave out dates and years."};
    case Pattern::repeat:
        return {"a repeat", "Add something new: saying it again adds little."};
    case Pattern::listed_words:
        return {"words from a published list", "Add another random word."};
    case Pattern::none:
        break;
    }
    return {"no pattern, but short", "Make it longer."};
}

std::vector<Piece> pieces_of(const PatternGuess& guess, std::size_t length) {
    constexpr std::array kinds{
        PieceKind::random, PieceKind::common_password, PieceKind::word,
        PieceKind::word,   PieceKind::keyboard_walk,   PieceKind::sequence,
        PieceKind::date,   PieceKind::repeat,          PieceKind::listed_word};
    std::vector<Piece> pieces;
    std::size_t start = 0;
    for (const PatternGuess::Piece& piece : guess.pieces) {
        if (start < length) {
            pieces.push_back({kinds.at(static_cast<std::size_t>(piece.pattern)), start,
                              std::min(piece.length, length - start)});
            start += pieces.back().length;
        }
    }
    if (start < length) {
        pieces.push_back({PieceKind::random, start, length - start});
    }
    return pieces;
}

} // namespace

Strength rate_strength(std::u32string_view password) {
    constexpr std::array guess_digits{3, 6, 8, 10};
    constexpr std::array<std::string_view, best_strength_score + 1> words{"Very weak", "Weak",
                                                                          "Fair", "Good", "Strong"};
    const Findings findings = examine(password.substr(0, longest_password));
    const PatternGuess& guess = findings.cheapest;
    const auto score = static_cast<int>(std::ranges::count_if(
        guess_digits, [&](int digits) { return guess.bits >= digits * std::log2(10); }));
    const Explanation explanation = explain(main_pattern(guess), guess.bits, score);
    return {guess.bits,
            score,
            words[static_cast<std::size_t>(score)],
            explanation.reason,
            explanation.advice,
            findings.common,
            pieces_of(guess, password.size())};
}

Strength rate_strength_knowing(std::u32string_view password,
                               std::span<const std::string> known_words) {
    std::u32string rest = to_code_points(ascii_lower_case(to_utf8(password)));
    for (const std::string& word : known_words) {
        const std::u32string letters = to_code_points(ascii_lower_case(word));
        if (const auto start = rest.find(letters); letters.size() > 2 && start != rest.npos) {
            Strength strength = rate_strength(rest.erase(start, letters.size()));
            strength.pieces = {{PieceKind::random, 0, start},
                               {PieceKind::known_word, start, letters.size()},
                               {PieceKind::random, start + letters.size(), rest.size() - start}};
            std::erase_if(strength.pieces, [](const Piece& piece) { return piece.length == 0; });
            return strength;
        }
    }
    return rate_strength(password);
}

bool holds_word(std::u32string_view password, std::string_view word) {
    const auto plain = [](std::u32string_view text) {
        return ascii_lower_case(fold_to_bytes(text, Cyrillic::by_key));
    };
    return !word.empty() && plain(password).find(plain(to_code_points(word))) != std::string::npos;
}

} // namespace parlor
