#include "controller/game/words.h"

#include <algorithm>

namespace parlor::game::words {

std::string of(Verdict verdict) {
    // In the order of Verdict, as are the marked ones.
    constexpr std::array plain = {"Too Low", "Too High", "Correct", "Numbers Only",
                                  "Integers Only. Retry."};
    return plain.at(static_cast<std::size_t>(verdict));
}

std::string marked(Verdict verdict) {
    constexpr std::array with_marks = {"▲ Too Low", "▼ Too High", "● Correct", "× Numbers Only",
                                       "× Integers Only"};
    return with_marks.at(static_cast<std::size_t>(verdict));
}

std::string of(Guess guess) {
    if (guess.kind != Guess::Kind::whole) {
        return guess.kind == Guess::Kind::fraction ? "Fraction" : "Typo";
    }
    if (std::abs(guess.number) == Guess::huge) {
        return guess.number < 0 ? "Far below 0" : "Huge";
    }
    return with_commas(guess.number);
}

std::string of(const Attempt& attempt) {
    return in_turn({of(attempt.guess), marked(attempt.verdict)}, "  ");
}

std::string percentage(int part, int whole) {
    if (part == 0 || part == whole) {
        return part == 0 ? "0%" : "100%";
    }
    return std::to_string(std::clamp((200LL * part + whole) / (2LL * whole), 1LL, 99LL)) + "%";
}

} // namespace parlor::game::words
