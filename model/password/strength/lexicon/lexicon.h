#pragma once

#include "model/password/strength/pieces.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A small set whose words people string together.
enum class WordFamily { none, number, day, month, colour };

struct LexiconEntry {
    /// log2 of its best rank in any list.
    double bits = 0;
    PieceKind kind = PieceKind::word;
    std::optional<Language> language;
    /// It is among the common passwords, whatever else it is.
    bool password = false;
    /// Passphrases are drawn from a list that has it.
    bool listed = false;
    WordFamily family = WordFamily::none;
    /// It holds a sentence together, as "the" and "of" do.
    bool grammar = false;
    /// From a list that a guesser would not try in mixed capitals or in disguise.
    bool remote = false;
};

/// A place in a set of words, which is walked a letter at a time where it lies in memory.
///
/// A node is one byte that counts its edges, with the top bit set where a word ends; three bytes of
/// LexiconEntry if one does; a letter for each edge; and three bytes of offset for each edge. The
/// last three bytes of all are the root's offset. Letters are those of append_key_letters.
class LexiconNode {
public:
    /// Every list that is built in.
    [[nodiscard]] static LexiconNode built_in();
    /// `packed` must outlive every node that is reached from this one.
    [[nodiscard]] static LexiconNode root_of(std::string_view packed);

    [[nodiscard]] std::optional<LexiconNode> after(std::string_view letters) const;
    [[nodiscard]] std::optional<LexiconEntry> entry() const;

private:
    LexiconNode(const char* packed, const char* offset);

    const char* packed_;
    const char* node_;
};

/// A lexicon whose entries are all known words. Throws a PasswordError past 16 MB, which takes
/// some hundred thousand of them.
[[nodiscard]] std::string pack_known_words(std::vector<std::string> keys);

} // namespace parlor
