#pragma once

#include "model/password/strength/lexicon/lexicon.h"
#include "model/password/strength/pieces.h"
#include "model/password/strength/search/letters.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

// Each source offers every piece of its kind that it sees in the text, with what that piece takes
// to guess. cheapest.h then chooses among them.
namespace parlor {

struct Candidate {
    Piece piece;
    double bits = 0;

    [[nodiscard]] std::size_t end() const { return piece.start + piece.length; }
};

/// The cheapest way that was found to build some text.
struct PieceGuess {
    double bits = 0;
    std::vector<Candidate> steps;
    /// All of it is one dictionary entry or pattern, though another way may be cheaper still.
    bool single = false;
};

struct FamilyWord {
    WordFamily family;
    std::size_t start;
    std::size_t end;
    /// For its spelling alone.
    double bits;
};

struct Search {
    const Letters& text;
    std::optional<LexiconNode> known_words;
    std::vector<Candidate> candidates;
    /// What find_words leaves for find_dates and find_word_families, in order of start.
    std::vector<FamilyWord> family_words;

    void offer(PieceKind kind, std::size_t start, std::size_t end, double bits) {
        candidates.push_back({{kind, start, end - start}, bits});
    }
    [[nodiscard]] std::span<const FamilyWord> family_words_at(std::size_t start) const {
        return {std::ranges::lower_bound(family_words, start, {}, &FamilyWord::start),
                std::ranges::upper_bound(family_words, start, {}, &FamilyWord::start)};
    }
    /// For characters picked out of the text. It does not pick again, which bounds the work.
    [[nodiscard]] PieceGuess guess_within(std::u32string characters) const;
};

[[nodiscard]] PieceGuess cheapest_guess(const Letters& text,
                                        std::optional<LexiconNode> known_words = {});

/// How widely to look for words that are backwards or in another script.
enum class Effort { likely_places, everywhere };
void find_words(Search& search, LexiconNode lexicon, Effort effort);
void find_word_families(Search& search);
void find_passphrases(Search& search);
void find_walks(Search& search);
void find_counting(Search& search);
void find_dates(Search& search);
void find_repeats(Search& search);
void find_separators(Search& search);
void find_endings(Search& search);
void find_email_addresses(Search& search);
void find_web_addresses(Search& search);
void find_telephone_numbers(Search& search);
void find_sentences(Search& search);
void find_spaced_out(Search& search);
void find_doubled(Search& search);
void find_interleaved(Search& search);

/// The words and separators of a phrase that find_passphrases offered as one piece.
[[nodiscard]] std::vector<Piece> split_passphrase(const Letters& text, const Piece& phrase);
/// Whether these are side by side on a QWERTY keyboard.
[[nodiscard]] bool are_row_neighbours(char32_t one, char32_t other);

} // namespace parlor
