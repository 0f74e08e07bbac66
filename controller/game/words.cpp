#include "controller/game/words.h"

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
    switch (attempt.verdict) {
    case Verdict::too_low:
        return "▲ " + answer_of(attempt);
    case Verdict::too_high:
        return "▼ " + answer_of(attempt);
    case Verdict::correct:
        return "● " + answer_of(attempt);
    case Verdict::not_whole:
        return "× " + tr("Integers Only");
    default:
        return "× " + answer_of(attempt);
    }
}

std::string per_cent(long long percent) {
    return N_("{percent}%")("percent"_a = percent);
}

} // namespace

OfGame of_game(GameKind game) {
    constexpr OfGame classic{.find = N_("Find my number, {low} to {high}."),
                             .thinking = N_("I'm thinking of a number, {low} to {high}."),
                             .thought = N_("I was thinking of a number, {low} to {high}."),
                             .daily = N_("Daily number for {date}: {low} to {high}."),
                             .daily_over = N_("That was the daily number for {date}."),
                             .why_the_hint = N_("It is the middle of what is still possible."),
                             .secret_was = N_("The number was {secret}."),
                             .were_possible = NN_("{count} number was still possible",
                                                  "{count} numbers were still possible")};
    switch (game) {
    case GameKind::classic:
        break;
    case GameKind::lie:
        return {.find = N_("Find my number, {low} to {high}. I may lie once."),
                .thinking = N_("I'm thinking of a number, {low} to {high}. I may lie once."),
                .thought = classic.thought,
                .daily = N_("Daily One Lie for {date}: {low} to {high}."),
                .daily_over = N_("That was the daily One Lie for {date}."),
                .in_short =
                    N_("One Too Low or Too High may be false, but a right guess always wins."),
                .why_the_hint = N_("It is the surest way on, whether or not an answer is false."),
                .secret_was = classic.secret_was,
                .were_possible = classic.were_possible};
    case GameKind::bulls:
        return {.find = N_("Find my code of four different digits."),
                .thinking = N_("I'm thinking of four different digits."),
                .thought = N_("I was thinking of four different digits."),
                .daily = N_("Daily code for {date}: four different digits."),
                .daily_over = N_("That was the daily code for {date}."),
                .in_short = N_("A bull (●) is a right digit in the right place, and a cow (▲) is "
                               "one in the wrong place."),
                .why_the_hint = N_("No guess is sure to leave fewer codes."),
                .secret_was = N_("The code was {secret}."),
                .were_possible =
                    NN_("{count} code was still possible", "{count} codes were still possible")};
    }
    return classic;
}

std::string name_of(GameKind game) {
    switch (game) {
    case GameKind::classic:
        return NC_("game", "Classic");
    case GameKind::lie:
        return tr("One Lie");
    case GameKind::bulls:
        return tr("Bulls and Cows");
    }
    return {};
}

std::string name_of(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::easy:
        return NC_("difficulty", "Easy");
    case Difficulty::classic:
        return NC_("difficulty", "Normal");
    case Difficulty::hard:
        return NC_("difficulty", "Hard");
    case Difficulty::expert:
        return NC_("difficulty", "Expert");
    }
    return {};
}

std::string name_of(GuessGrade grade) {
    switch (grade) {
    case GuessGrade::best:
        return NC_("grade", "Best");
    case GuessGrade::good:
        return NC_("grade", "Good");
    case GuessGrade::poor:
        return NC_("grade", "Poor");
    case GuessGrade::wasted:
        return NC_("grade", "Wasted");
    }
    return {};
}

std::string of(GameMode mode) {
    if (mode.game == GameKind::lie) {
        return mode.difficulty == Difficulty::easy ? tr("Easy One Lie") : tr("Normal One Lie");
    }
    return mode.game == GameKind::classic ? name_of(mode.difficulty) : name_of(mode.game);
}

std::string of(Range numbers) {
    return numbers.size() == 1 ? grouped(numbers.low) : with_range(N_("{low} to {high}"), numbers);
}

std::string of(GameKind game, int number) {
    return game == GameKind::bulls ? fmt::format("{:0{}}", number, code_length) : grouped(number);
}

std::string of(Guess guess) {
    if (guess.kind != Guess::Kind::whole) {
        return guess.kind == Guess::Kind::fraction ? tr("Fraction") : tr("Typo");
    }
    if (std::abs(guess.number) == Guess::huge) {
        // TRANSLATORS: These stand in the list of guesses for a number too long to show.
        return guess.number < 0 ? tr("Far below 0") : tr("Huge");
    }
    return grouped(guess.number);
}

std::string guess_of(const Attempt& attempt) {
    return is_of_a_code(attempt) ? of(GameKind::bulls, attempt.guess.number) : of(attempt.guess);
}

std::string answer_of(const Attempt& attempt) {
    switch (attempt.verdict) {
    case Verdict::too_low:
        return tr("Too Low");
    case Verdict::too_high:
        return tr("Too High");
    case Verdict::correct:
        return tr("Correct");
    case Verdict::not_a_number:
        return tr("Numbers Only");
    case Verdict::not_whole:
        return tr("Integers Only. Retry.");
    case Verdict::pegs:
        return in_turn({NN_("{count} bull", "{count} bulls")(attempt.bulls),
                        NN_("{count} cow", "{count} cows")(attempt.cows)},
                       list_separator());
    case Verdict::not_four_digits:
        return tr("Four Digits Only");
    case Verdict::repeated_digit:
        return tr("No Digit Twice");
    }
    return {};
}

std::string of(const Attempt& attempt) {
    return in_turn({guess_of(attempt), marked_answer(attempt)}, "  ");
}

std::string accuracy_of(int percent, bool is_best_yet) {
    const Text sentence = is_best_yet ? N_("Your accuracy was {percent}%, your best yet.")
                                      : N_("Your accuracy was {percent}%.");
    return sentence("percent"_a = percent);
}

std::string best_accuracy_of(std::optional<int> percent) {
    return percent ? per_cent(*percent) : no_score;
}

std::string percentage(int part, int whole) {
    if (part == 0 || part == whole) {
        return per_cent(part == 0 ? 0 : 100);
    }
    return per_cent(std::clamp((200LL * part + whole) / (2LL * whole), 1LL, 99LL));
}

} // namespace parlor::game::words
