#pragma once

#include "model/pig_latin/back/readings/common_words.h"

#include <cstdint>

namespace parlor::pig_latin {

/// All that the text so far means for the reading of the next word. It is one number, so that it
/// can be part of a cache's key.
class Situation {
public:
    enum class Language { unknown, english, pig_latin };

    Situation() = default;
    explicit Situation(std::uint64_t bits) : bits_(bits) {}

    void pass_word(const Expectations& word) {
        bits_ = (bits_ & language_bits) | handed_on() | std::uint64_t{word.next} << next_place |
                std::uint64_t{word.perhaps_next} << perhaps_place |
                std::uint64_t{word.after_next} << later_place;
    }
    void pass_full_stop() {
        static const Expectations full_stop = expectations_after(".");
        start_afresh(full_stop);
        bits_ |= sentence_start_bit;
    }
    void pass_pause() {
        static const Expectations pause = expectations_after(",");
        if ((bits_ & sentence_start_bit) == 0) {
            start_afresh(pause);
        }
    }

    /// That of the last word.
    [[nodiscard]] Language language() const { return static_cast<Language>(bits_ & language_bits); }
    void set_language(Language language) {
        bits_ = (bits_ & ~language_bits) | static_cast<std::uint64_t>(language);
    }

    /// How strongly a word is expected here: 0 if not at all, and more for a more exact match.
    [[nodiscard]] int expectation(Habits word) const {
        return (bits_ >> next_place & word) != 0 ? 2 : (bits_ >> perhaps_place & word) != 0 ? 1 : 0;
    }

    [[nodiscard]] std::uint64_t bits() const { return bits_; }
    /// The bits that outlast one word: what the last word expects of the word after next.
    [[nodiscard]] std::uint64_t handed_on() const { return bits_ >> later_place << perhaps_place; }
    /// The bits that say whether these words are expected.
    [[nodiscard]] static std::uint64_t bits_about(std::uint64_t words) {
        return words << next_place | words << perhaps_place | words << later_place;
    }
    static constexpr std::uint64_t language_bits = 3;

private:
    static constexpr std::uint64_t sentence_start_bit = 4;
    static constexpr int next_place = 4;
    static constexpr int perhaps_place = next_place + most_habits;
    static constexpr int later_place = perhaps_place + most_habits;
    static_assert(later_place + most_habits <= 64);

    void start_afresh(const Expectations& punctuation) {
        bits_ &= language_bits;
        pass_word(punctuation);
    }

    std::uint64_t bits_ = 0;
};

} // namespace parlor::pig_latin
