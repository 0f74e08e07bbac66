#include "model/pig_latin/back/readings/lenient_readings.h"

#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t longest_lenient_word = 48;
/// Added to the rarity, so that of two words equally common the dialect's own is chosen.
constexpr double cost_of_a_habit = 1.5;

class LenientReader {
public:
    LenientReader(std::string_view word, const Dialect& dialect, std::vector<Reading>& readings)
        : word_(word), strict_{dialect.suffix, dialect.hyphenated, dialect.qu_as_one},
          readings_(readings) {}

    void read() {
        take_y_for_a_vowel();
        take_one_letter_for_capitals();
        read_halves_apart();
        if (!has_english()) {
            read_in_other_dialects();
        }
        if (!has_english()) {
            read_with_moved_capital();
        }
    }

private:
    /// youay, yellow-way
    void take_y_for_a_vowel() {
        if (character_at(word_, 0).kind != Kind::y) {
            return;
        }
        std::string letters(word_);
        std::erase(letters, '-');
        for (const std::string_view suffix : {spelling(Suffix::ay), spelling(strict_.suffix)}) {
            if (letters.size() > suffix.size() && ascii_lower_case(letters).ends_with(suffix)) {
                offer(rate(letters.substr(0, letters.size() - suffix.size())));
            }
        }
    }

    /// IWAY, AWAY
    void take_one_letter_for_capitals() {
        const std::string rest = ascii_lower_case(std::string(word_.substr(1)));
        if (is_all_capitals(word_) && word_.size() <= 5) {
            for (Reading& reading : find_listed_readings(word_.front() + rest, strict_)) {
                if (reading.word.size() == 1) {
                    offer(std::move(reading));
                }
            }
        }
    }

    /// ancay'tay
    void read_halves_apart() {
        const std::size_t cut = std::min(word_.find('\''), word_.find("’"));
        if (cut == std::string_view::npos) {
            return;
        }
        const std::string_view apostrophe = word_.substr(cut, character_at(word_, cut).size);
        Dialect lenient = strict_;
        lenient.lenient = true;
        for (const Reading& first : find_readings(word_.substr(0, cut), lenient)) {
            for (const Reading& second :
                 find_readings(word_.substr(cut + apostrophe.size()), strict_)) {
                add(rate(first.word + std::string(apostrophe) + second.word));
            }
        }
    }

    void read_in_other_dialects() {
        const bool hyphenated = word_.find('-') != std::string_view::npos;
        const bool has_q = word_.find_first_of("qQ") != std::string_view::npos;
        for (const Suffix suffix : {Suffix::way, Suffix::yay, Suffix::ay}) {
            for (Reading& reading :
                 find_listed_readings(word_, {suffix, hyphenated, strict_.qu_as_one != has_q})) {
                // A rare word of another dialect is less likely than a name that the list lacks.
                if (reading.rarity < 5 || readings_.empty()) {
                    offer(std::move(reading));
                }
            }
        }
    }

    /// elloHay
    void read_with_moved_capital() {
        const std::string small = ascii_lower_case(std::string(word_));
        if (small == word_ || is_all_capitals(word_)) {
            return;
        }
        for (const Reading& reading : find_readings(small, strict_)) {
            std::string capitalised;
            append_capitalised(capitalised, reading.word);
            offer(rate(std::move(capitalised)));
        }
    }

    [[nodiscard]] bool has_english() const {
        return std::ranges::any_of(
            readings_, [](const Reading& reading) { return reading.rarity < unlisted; });
    }

    /// A reading outside the dialect is taken only if it is an English word.
    void offer(Reading reading) {
        if (reading.rarity + cost_of_a_habit < unlisted) {
            add(std::move(reading));
        }
    }

    void add(Reading reading) {
        reading.rarity += cost_of_a_habit;
        if (std::ranges::find(readings_, reading.word, &Reading::word) == readings_.end()) {
            readings_.push_back(std::move(reading));
        }
    }

    std::string_view word_;
    Dialect strict_;
    std::vector<Reading>& readings_;
};

} // namespace

void add_lenient_readings(std::string_view pig_latin, const Dialect& dialect,
                          std::vector<Reading>& readings) {
    if (pig_latin.size() <= longest_lenient_word) {
        LenientReader(pig_latin, dialect, readings).read();
    }
}

} // namespace parlor::pig_latin
