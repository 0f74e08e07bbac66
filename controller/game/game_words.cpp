#include "controller/game/game_words.h"

#include "model/text/wording.h"

#include <algorithm>

namespace parlor {

std::string verdict_words(Verdict verdict) {
    switch (verdict) {
    case Verdict::too_low:
        return "Too Low";
    case Verdict::too_high:
        return "Too High";
    case Verdict::not_a_number:
        return "Numbers Only";
    case Verdict::not_whole:
        return "Integers Only. Retry.";
    case Verdict::correct:
        break;
    }
    return "Correct";
}

std::string marked_verdict(Verdict verdict) {
    switch (verdict) {
    case Verdict::too_low:
        return "▲ " + verdict_words(verdict);
    case Verdict::too_high:
        return "▼ " + verdict_words(verdict);
    case Verdict::correct:
        return "● " + verdict_words(verdict);
    case Verdict::not_whole:
        return "× Integers Only";
    case Verdict::not_a_number:
        break;
    }
    return "× " + verdict_words(verdict);
}

std::string guess_words(Guess guess) {
    if (guess.kind != Guess::Kind::whole) {
        return guess.kind == Guess::Kind::fraction ? "Fraction" : "Typo";
    }
    if (std::abs(guess.number) == Guess::huge) {
        return guess.number < 0 ? "Far below 0" : "Huge";
    }
    return with_commas(guess.number);
}

std::string attempt_words(const Attempt& attempt) {
    return guess_words(attempt.guess) + "  " + marked_verdict(attempt.verdict);
}

std::string range_words(Range range) {
    return with_commas(range.low) + " to " + with_commas(range.high);
}

std::string percentage(int part, int whole) {
    if (part == 0 || part == whole) {
        return part == 0 ? "0%" : "100%";
    }
    return std::to_string(std::clamp((200LL * part + whole) / (2LL * whole), 1LL, 99LL)) + "%";
}

} // namespace parlor
