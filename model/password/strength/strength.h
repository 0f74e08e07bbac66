#pragma once

#include "model/password/strength/pieces.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// How hard a password is to guess, whatever a policy says of it. It holds none of its text.
struct Strength {
    /// log2 of the guesses needed.
    double bits = 0;
    /// 0 to 4, rising at 10^3, 10^6, 10^8 and 10^10 guesses.
    int score = 0;
    /// The verdict in English, with no breach searched for: "Very weak" for one to change, "Weak",
    /// "Fair" or "Strong".
    std::string_view word;
    /// All of it is a single dictionary entry, repeat, sequence or keyboard run.
    bool common = false;
    /// In order, with no gaps.
    std::vector<Piece> pieces = {};
};

[[nodiscard]] Strength rate_strength(std::u32string_view password);

/// The same against a guesser who knows these: a user's name, an e-mail address, a site. Each is
/// tried whole and word by word, so "ann.lee@shop.example" gives "ann", "lee" and "shop" too.
[[nodiscard]] Strength rate_strength_knowing(std::u32string_view password,
                                             std::span<const std::string> known_words);

/// rate_strength_knowing, for many passwords.
class KnownWords {
public:
    explicit KnownWords(std::span<const std::string> words);
    [[nodiscard]] Strength rate(std::u32string_view password) const;

private:
    std::string lexicon_;
};

/// Finds any of some words in a password, in any case or Disguise.
class BannedWords {
public:
    explicit BannedWords(std::span<const std::string> words);
    [[nodiscard]] bool found_in(std::u32string_view password) const;

private:
    std::string lexicon_;
};

} // namespace parlor
