#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace parlor {

enum class PieceKind {
    /// Characters in which no pattern was found.
    random,
    common_password,
    word,
    name,
    /// A password that is famous as an example: "correct horse battery staple".
    famous_example,
    /// One of the words that the caller gave, such as the user's name.
    known_word,
    /// A word from the list that passphrases are drawn from.
    listed_word,
    keyboard_walk,
    /// "abcd", "2468"
    sequence,
    /// "three four five"
    word_sequence,
    /// "a1b2c3"
    interleaved,
    repeat,
    date,
    year,
    /// "ann@gmail.com"
    email,
    /// "www.example.org/news"
    web_address,
    /// "+44 20 7946 0018"
    telephone,
    /// Four or more words that grammar holds together.
    sentence,
    /// Letters that look like words, which no list has.
    unlisted_words,
    /// What stands between two words.
    separator,
    /// "1!"
    ending
};

/// As the command line prints it: "keyboard-walk".
[[nodiscard]] std::string_view piece_kind_name(PieceKind kind);

enum class Language {
    english,
    german,
    french,
    spanish,
    portuguese,
    italian,
    dutch,
    polish,
    russian,
    czech,
    finnish,
    indonesian,
    japanese
};

/// How a piece differs from the plain form of what it is.
enum class Disguise {
    none,
    /// "p@ssw0rd"
    swapped_letters,
    /// "drowssap"
    backwards,
    /// "p a s s"
    spaced_out,
    /// "ppaassss"
    doubled,
    /// "gfhjkm", which are the keys of "пароль".
    other_layout
};

/// One step of the cheapest way to guess a password. It holds none of the password's text.
struct Piece {
    PieceKind kind = PieceKind::random;
    /// In code points of the password as it was given, from 0.
    std::size_t start = 0;
    std::size_t length = 0;
    /// For a word, where it is known.
    std::optional<Language> language;
    Disguise disguise = Disguise::none;

    bool operator==(const Piece&) const = default;
};

/// The piece that says most about a password: a known word, an e-mail address, or else the longest
/// of the kind that covers most. Empty when most of the password has no pattern.
[[nodiscard]] std::optional<Piece> telling_piece(std::span<const Piece> pieces);

} // namespace parlor
