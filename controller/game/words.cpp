#include "controller/game/words.h"

#include "controller/game/mode_choice.h"

#include <algorithm>

namespace parlor::game::words {
namespace {

bool is_of_a_code(const Attempt& attempt) {
    return attempt.verdict == Verdict::pegs || attempt.bulls == code_length;
}

std::string marked_answer(const Attempt& attempt) {
    if (is_of_a_code(attempt)) {
        std::string pegs;
        for (int peg = 0; peg < attempt.bulls + attempt.cows; ++peg) {
            pegs += peg < attempt.bulls ? "●" : "▲";
        }
        return in_turn({pegs, answer_of(attempt)});
    }
    // In the order of Verdict.
    constexpr std::array with_marks = {"▲ Too Low", "▼ Too High", "● Correct", "× Numbers Only",
                                       "× Integers Only"};
    return with_marks.at(static_cast<std::size_t>(attempt.verdict));
}

} // namespace

const OfGame& of_game(GameKind game) {
    return games.at(static_cast<std::size_t>(game));
}

std::string of(GameMode mode) {
    const std::string_view difficulty = rules_of(mode.difficulty).name;
    if (mode.game == GameKind::classic) {
        return std::string(difficulty);
    }
    return mode_choice(mode).offered.size() == 1
               ? std::string(name_of(mode.game))
               : fmt::format(mode_name, "difficulty"_a = difficulty, "game"_a = name_of(mode.game));
}

std::string of(Range numbers) {
    return numbers.size() == 1 ? with_commas(numbers.low)
                               : fmt::format(range, "low"_a = with_commas(numbers.low),
                                             "high"_a = with_commas(numbers.high));
}

std::string of(GameKind game, int number) {
    return game == GameKind::bulls ? fmt::format("{:0{}}", number, code_length)
                                   : with_commas(number);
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

std::string guess_of(const Attempt& attempt) {
    return is_of_a_code(attempt) ? of(GameKind::bulls, attempt.guess.number) : of(attempt.guess);
}

std::string answer_of(const Attempt& attempt) {
    if (attempt.verdict == Verdict::pegs) {
        const Plural& answer = attempt.bulls == 1 ? bulls::one_bull : bulls::other_bulls;
        return answer(attempt.cows, "bulls"_a = attempt.bulls);
    }
    // In the order of Verdict.
    constexpr std::array plain = {
        "Too Low", "Too High",         "Correct",       "Numbers Only", "Integers Only. Retry.",
        "",        "Four Digits Only", "No Digit Twice"};
    return plain.at(static_cast<std::size_t>(attempt.verdict));
}

std::string of(const Attempt& attempt) {
    return in_turn({guess_of(attempt), marked_answer(attempt)}, "  ");
}

std::string accuracy_of(int percent, bool is_best_yet) {
    return fmt::format(fmt::runtime(is_best_yet ? most_accurate : accuracy), "percent"_a = percent);
}

std::string best_accuracy_of(std::optional<int> percent) {
    return percent ? percentage(*percent, 100) : no_score;
}

TextRequest renaming(const Entry& entry) {
    return {.title = naming::rename_title,
            .message = naming::entry(entry.score.attempts, "place"_a = entry.place + 1),
            .label = naming::label,
            .text = entry.score.name,
            .longest = longest_name};
}

std::string percentage(int part, int whole) {
    if (part == 0 || part == whole) {
        return part == 0 ? "0%" : "100%";
    }
    return std::to_string(std::clamp((200LL * part + whole) / (2LL * whole), 1LL, 99LL)) + "%";
}

} // namespace parlor::game::words
