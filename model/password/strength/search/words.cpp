#include "model/password/strength/search/search.h"
#include "model/password/strength/search/spellings.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

/// In a run of words, capitals are a habit that each word keeps.
constexpr double most_run_capital_bits = 3;

/// Follows the lexicon through every reading of the text in one script.
class WordReader {
public:
    WordReader(Search& search, const Script& script, bool backwards = false)
        : search_(search), script_(script), backwards_(backwards) {}

    /// Each word is read from a place in `starts`, and adds the place where it ends.
    void read_all(LexiconNode root, std::vector<bool> starts) {
        starts_ = std::move(starts);
        constexpr int most_steps = 400;
        for (start_ = 0; start_ < search_.text.size(); ++start_) {
            if (!starts_[start_]) {
                continue;
            }
            steps_left_ = most_steps;
            read_letter({root, start_, backwards_ ? 3 : script_.traits.bits,
                         backwards_ ? Disguise::backwards : Disguise::none});
        }
    }

private:
    struct Reading {
        LexiconNode node;
        std::size_t place;
        double bits;
        Disguise disguise;
    };

    [[nodiscard]] std::size_t index_of(std::size_t place) const {
        return backwards_ ? search_.text.size() - 1 - place : place;
    }
    [[nodiscard]] char32_t at(std::size_t place) const {
        return place < search_.text.size() ? search_.text.plain[index_of(place)] : U'\0';
    }

    // Most steps lead nowhere, and calls would cost more than finding that out.
    [[gnu::flatten, gnu::noinline]] void read_letter(const Reading& from) {
        if (from.place == search_.text.size() || --steps_left_ < 0) {
            return;
        }
        const char32_t character = at(from.place);
        if (script_.traits.literal && character < 0x80) {
            const auto letter = static_cast<char>(character);
            step(from, {&letter, 1}, 1, 0, from.disguise);
        } else if (script_.traits.literal) {
            std::string letters;
            append_key_letters(letters, character);
            step(from, letters, 1, 0, from.disguise);
        }
        for (const Spelling& spelling : script_.starting_with(character)) {
            const std::size_t length = spelling.typed.size();
            if (length == 1 || (!backwards_ && search_.text.plain.compare(from.place, length,
                                                                          spelling.typed) == 0)) {
                step(from, spelling.letters, length, spelling.bits,
                     from.disguise == Disguise::none ? script_.traits.disguise : from.disguise);
            }
        }
    }

    void step(const Reading& from, std::string_view letters, std::size_t length, double bits,
              Disguise disguise) {
        const auto node = from.node.after(letters);
        if (!node || (letters.empty() && from.place == start_)) {
            return;
        }
        const Reading reading{*node, from.place + length, from.bits + bits, disguise};
        offer(reading);
        read_letter(reading);
        if (!backwards_) {
            skip_padding(reading);
        }
    }

    /// "pass-word" and "looove".
    void skip_padding(const Reading& from) {
        constexpr std::size_t longest_gap = 3;
        const Letters& text = search_.text;
        std::size_t end = from.place;
        while (end < from.place + longest_gap && text.is(LetterClass::symbol, end)) {
            ++end;
        }
        if (end > from.place) {
            // Any marks may stand for the space in an entry such as "one two three".
            if (const auto spaced = from.node.after(" ")) {
                read_letter(
                    {*spaced, end, from.bits + (at(from.place) == U' ' ? 0 : 0.5), from.disguise});
            }
            if (!script_.traits.literal) {
                return;
            }
            const bool usual =
                std::u32string_view(U" -_.").find(at(from.place)) != std::u32string_view::npos;
            read_letter({from.node, end,
                         from.bits + (usual ? 3 : 7) * static_cast<double>(end - from.place),
                         Disguise::spaced_out});
        } else if (at(end) == at(end - 1)) {
            constexpr std::size_t longest_stretch = 8;
            while (end < from.place + longest_stretch && end < text.size() &&
                   at(end) == at(end - 1)) {
                ++end;
            }
            const Reading stretched{from.node, end, from.bits + 4, Disguise::doubled};
            offer(stretched);
            read_letter(stretched);
        }
    }

    void offer(const Reading& reading) {
        if (const auto entry = reading.node.entry()) {
            offer_word(reading, *entry);
        }
    }

    [[gnu::noinline]] void offer_word(const Reading& reading, const LexiconEntry& entry) {
        const Letters& text = search_.text;
        const std::size_t length = reading.place - start_;
        const std::size_t start = index_of(backwards_ ? reading.place - 1 : start_);
        const bool whole = length == text.size();
        Candidate word{{entry.kind, start, length, entry.language, reading.disguise}, reading.bits};
        if (entry.family != WordFamily::none && !backwards_ &&
            reading.disguise != Disguise::spaced_out) {
            search_.family_words.push_back({entry.family, start, word.end(), word.bits});
        }

        // Alone, a word costs the guesses that fail before it. Among other pieces, even the first
        // of a list is one of several to try.
        constexpr double least_bits = 4;
        const bool known = entry.kind == PieceKind::known_word;
        word.bits += known   ? entry.bits
                     : whole ? std::log2(std::max(std::exp2(entry.bits) - 1, 1.0))
                             : std::max(entry.bits, least_bits);
        // Nearly any few letters spell something in some language, for no less than chance would.
        constexpr double random_letter_bits = 5;
        if (!whole && !known &&
            (word.bits > random_letter_bits * static_cast<double>(length) ||
             (reading.disguise != Disguise::none &&
              length < (reading.disguise == Disguise::other_layout ? 3U : 4U)))) {
            return;
        }
        if (!known && reading.disguise == Disguise::swapped_letters &&
            text.end_of(LetterClass::digit, start) >= word.end() && !whole) {
            return;
        }
        const double capitals = text.capital_bits(start, word.end());
        if (entry.remote && !whole &&
            (length < 4 || capitals > 1 || reading.disguise != Disguise::none)) {
            return;
        }
        word.bits +=
            entry.kind == PieceKind::word_sequence || entry.kind == PieceKind::famous_example
                ? std::min(capitals, most_run_capital_bits)
                : capitals;
        if (whole && entry.password) {
            word.piece.kind = PieceKind::common_password;
            word.piece.language.reset();
        }
        search_.candidates.push_back(word);
        starts_[reading.place] = true;
    }

    Search& search_;
    const Script& script_;
    bool backwards_;
    std::vector<bool> starts_;
    std::size_t start_ = 0;
    /// Text such as "1|1|1|" has more readings than are worth trying.
    int steps_left_ = 0;
};

/// Where a word in an unusual script is worth looking for: where the kind of character changes, or
/// after a long word.
std::vector<bool> likely_word_edges(const Search& search) {
    const Letters& text = search.text;
    std::vector<bool> edges(text.size() + 1, true);
    for (std::size_t place = 1; place < text.size(); ++place) {
        edges[place] = text.class_at(place) != text.class_at(place - 1) ||
                       (text.capital[place] && !text.capital[place - 1]);
    }
    // A Russian sentence may begin with a word of one letter, which no list has.
    edges[std::min<std::size_t>(1, text.size())] = true;
    for (const Candidate& word : search.candidates) {
        if (word.piece.length >= 4 && word.piece.disguise == Disguise::none) {
            edges[word.end()] = true;
        }
    }
    return edges;
}

} // namespace

void find_words(Search& search, LexiconNode lexicon, Effort effort) {
    const std::vector<bool> everywhere(search.text.size() + 1, true);
    WordReader(search, usual_script()).read_all(lexicon, everywhere);
    const std::vector<bool> edges =
        effort == Effort::everywhere ? everywhere : likely_word_edges(search);
    WordReader(search, usual_script(), true).read_all(lexicon, {edges.rbegin(), edges.rend()});
    for (const Script& script : scripts_for_russian()) {
        WordReader(search, script).read_all(lexicon, edges);
    }
    if (!search.text.ascii) {
        for (const Script& script : scripts_beyond_ascii()) {
            WordReader(search, script).read_all(lexicon, everywhere);
        }
    }
    std::ranges::stable_sort(search.family_words, {}, &FamilyWord::start);
}

void find_word_families(Search& search) {
    // A family has a dozen words that are in common use.
    constexpr double word_bits = 3.5;
    constexpr int most_words = 20;
    const Letters& text = search.text;
    for (const FamilyWord& first : search.family_words) {
        double bits = 4 + word_bits + first.bits;
        const FamilyWord* last = &first;
        int counter = 0;
        for (int count = 2; count <= most_words; ++count) {
            const std::size_t gap_end = std::max(text.end_of(LetterClass::symbol, last->end),
                                                 text.end_of(LetterClass::digit, last->end));
            const std::size_t start = std::min(gap_end, last->end + 2);
            const FamilyWord* next = nullptr;
            for (const FamilyWord& word : search.family_words_at(start)) {
                if (word.family == first.family && (next == nullptr || word.end > next->end)) {
                    next = &word;
                }
            }
            if (next == nullptr) {
                break;
            }
            // "red1blue2green": a number between the words costs little once it counts along.
            if (text.is(LetterClass::digit, last->end)) {
                const int number = text.number_at(last->end, start - last->end);
                bits += number == counter + 1
                            ? 0.5
                            : std::log2(10) * static_cast<double>(start - last->end);
                counter = number;
            }
            last = next;
            bits += word_bits + last->bits;
            if (count >= 3) {
                search.offer(PieceKind::word_sequence, first.start, last->end,
                             bits + std::min(text.capital_bits(first.start, last->end),
                                             most_run_capital_bits));
            }
        }
    }
}

} // namespace parlor
