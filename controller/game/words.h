#pragma once

#include "controller/shell/language/text.h"
#include "model/game/round/review.h"

namespace parlor::game::words {

constexpr auto game_label = N_("Ga&me:");
constexpr auto difficulty_label = N_("&Difficulty:");
constexpr auto guess_label = N_("&Your guess:");
constexpr auto history_label = N_("Guesses so f&ar");
constexpr auto guess_count = N_("Number of Guesses");
constexpr auto best_score = N_("Best Score");
constexpr auto best_accuracy = N_("Best Accuracy");
constexpr auto champion = N_("Champion");
// TRANSLATORS: {mode} is a name such as "Hard" or "Easy One Lie".
constexpr auto score_title = N_("{mode} Score");
constexpr auto no_score = "?";
constexpr auto no_champion = N_("Nobody yet");
constexpr auto anonymous = N_("Anonymous");

/// What each game says in its own way.
struct OfGame {
    /// The prompt before a round, during it and after it, and then those of a daily round.
    Text find;
    Text thinking;
    Text thought;
    Text daily;
    Text daily_over;
    /// The rules, for someone who has not read them.
    Text in_short;
    Text why_the_hint;
    Text secret_was;
    CountedText were_possible;
};

// TRANSLATORS: Stands between the items of a list.
constexpr auto list_separator = N_(", ");
// TRANSLATORS: Stands before the answer to that guess: "250: Too Low".
constexpr auto subject = N_("{guess}:");
constexpr auto already_ruled_out = N_("That guess was already ruled out.");
constexpr auto ready = N_("Ready?");
constexpr auto round_ended = N_("You ended the last round.");
constexpr auto make_a_guess = N_("Make a guess");
constexpr auto welcome_back = N_("Welcome back");
constexpr auto as_you_left_it = N_("Your round is as you left it.");
constexpr auto just_practice = N_("You have had today's try, so this one is just for practice.");
constexpr auto cost_nothing = N_("That cost no attempt.");
constexpr auto hint = N_("Try {number}");
constexpr auto gave_up = N_("You gave up.");
constexpr auto out_of_attempts = N_("Out of attempts.");
constexpr auto won =
    NN_("You Guessed it in {count} attempt.", "You Guessed it in {count} attempts.");
constexpr auto attempts_left = NN_("{count} attempt left", "{count} attempts left");

namespace picture {
constexpr auto waiting = N_("A crystal ball with a question mark");
constexpr auto too_low = N_("A crystal ball pointing up");
constexpr auto too_high = N_("A crystal ball pointing down");
constexpr auto puzzled = N_("A puzzled crystal ball");
constexpr auto won = N_("A crystal ball with a star");
constexpr auto lost = N_("A sad crystal ball");
} // namespace picture

constexpr auto number_line = N_("Number line.");
constexpr auto how_to_click = N_("Click to pick, double-click to guess");
constexpr auto none_possible = N_("No number is left");
constexpr auto one_possible = N_("Only {number} is possible");
constexpr auto possible = NN_("Still possible: {low} to {high} ({count} number)",
                              "Still possible: {low} to {high} ({count} numbers)");

constexpr auto new_record = N_("That is a new record!");
constexpr auto in_top_ten =
    N_("That is number {place} in the top ten, as {name}. F12 changes the name.");
constexpr auto hinted = N_("A round with a hint sets no record.");
constexpr auto hint_title = N_("Take a Hint?");
constexpr auto take_hint = N_("Take the Hint");
constexpr auto was_hinted = N_("The round had a hint, so it set no record.");

constexpr auto daily_kept = N_("You made no guess, so the daily round is still to be played.");

constexpr auto how_to_guess = N_("Type a guess and press Enter.");
constexpr auto how_to_guess_a_code =
    N_("Type a code and press Enter. To cross off a digit, press F3 and type it.");
constexpr auto how_to_return = N_("Press Enter to go back to your round.");
constexpr auto how_to_start = N_("Press Enter to start a game.");
constexpr auto how_to_review = N_("Press Enter to play again, or Ctrl+R to review the round.");
constexpr auto copied = N_("Copied the result of {date}.");
constexpr auto not_copied = N_("Another program is holding the clipboard. Try again.");
constexpr auto mistakes_free = N_("Typos, repeats and guesses out of range are free.");
constexpr auto mistakes_cost = N_("Typos, repeats and guesses out of range cost an attempt.");
constexpr auto sounds_off = N_("Sounds are off.");
constexpr auto sounds_on = N_("Sounds are on.");

namespace daily {
// TRANSLATORS: {game} is such as "One Lie".
constexpr auto title = N_("Daily {game}");
constexpr auto open = N_("Not played today");
constexpr auto won = N_("✓ Won today");
constexpr auto lost = N_("× Lost today");
// TRANSLATORS: {today} is such as "Not played today".
constexpr auto with_streak = NN_("{today}. Streak: {count} day", "{today}. Streak: {count} days");
constexpr auto today = N_("Today");
constexpr auto streak = N_("Streak");
constexpr auto won_in = NN_("Won in {count}", "Won in {count}");
constexpr auto was_lost = N_("Lost");
constexpr auto unfinished = N_("In play");
// TRANSLATORS: {grade} is such as "Good".
constexpr auto graded = N_("{answer} – {grade}");
} // namespace daily

namespace lie {
constexpr auto possible_either_way =
    N_("If every answer was true: {truthful}. If one was not: {others}.");
constexpr auto one_possible_after = N_("One answer was false. Only {number} is possible");
constexpr auto possible_after =
    NN_("One answer was false. Still possible: {numbers} ({count} number)",
        "One answer was false. Still possible: {numbers} ({count} numbers)");
constexpr auto asked_again = N_("You asked that again.");
constexpr auto none = N_("Every answer was true.");
constexpr auto not_too_low = N_("The lie was answer {turn}: {guess} was not too low.");
constexpr auto not_too_high = N_("The lie was answer {turn}: {guess} was not too high.");
constexpr auto marked = N_("{answer} (the lie)");
} // namespace lie

namespace bulls {
constexpr auto remaining = NN_("{count} code remains", "{count} codes remain");
constexpr auto four_digits = N_("A code has exactly four digits, such as 0123.");
constexpr auto all_differ = N_("The four digits of a code all differ.");
constexpr auto board = N_("Board. Up and Down read its rows.");
constexpr auto row = N_("Guess {number}: {digits}. {answer}");
constexpr auto keys = N_("Digits. Type one to cross it off.");
constexpr auto crossed_off_list = N_("Crossed off: {digits}");
constexpr auto crossed_off = N_("{digit} is crossed off.");
constexpr auto not_crossed_off = N_("{digit} is no longer crossed off.");
} // namespace bulls

namespace friends {
constexpr auto title = N_("A Friend's Number");
constexpr auto how = N_("Type a number while your friend looks away. The round sets no record.");
constexpr auto secret = N_("Hidden &number:");
constexpr auto lowest = N_("&Lowest:");
constexpr auto highest = N_("&Highest:");
constexpr auto bad_secret = N_("The hidden number must be a whole number from {low} to {high}.");
constexpr auto bad_lowest = N_("The lowest must be a whole number from {low} to {high}.");
constexpr auto bad_highest = N_("The highest must be a whole number from {low} to {high}.");
constexpr auto is_from = N_("Your friend is thinking of a number, {low} to {high}.");
constexpr auto how_to_go_on =
    N_("Press Ctrl+Shift+F to hide another number, or Enter to find mine.");
constexpr auto was_from = N_("Your friend was thinking of a number, {low} to {high}.");
} // namespace friends

namespace end_round {
constexpr auto title = N_("End This Round?");
constexpr auto question = N_("The round in play will end, and count as a loss.");
constexpr auto friends_question = N_("The round with your friend's number will end.");
constexpr auto practice_question = N_("The practice round will end.");
constexpr auto give_up_title = N_("Give Up the Daily Round?");
constexpr auto daily_lost =
    N_("Giving up counts as a loss and ends any streak of days. Another try "
       "today is just for practice.");
constexpr auto daily_put_away =
    N_("You have made no guess, so the round will stay hidden and you can still play it today.");
constexpr auto give_up = N_("Give Up");
constexpr auto for_friend = N_("Hide a Number");
constexpr auto for_daily = N_("Play the Daily Number");
constexpr auto for_difficulty = N_("Change Difficulty");
} // namespace end_round

namespace naming {
constexpr auto label = N_("&Name:");
constexpr auto champion_title = N_("New Champion");
constexpr auto best_yet = NN_("{count} attempt is the best {mode} score yet.",
                              "{count} attempts is the best {mode} score yet.");
constexpr auto rename_title = N_("Rename");
constexpr auto entry = NN_("Number {place} in the top ten, with {count} attempt.",
                           "Number {place} in the top ten, with {count} attempts.");
} // namespace naming

namespace review {
constexpr auto title = N_("Review");
constexpr auto summary = NN_("You made the best guess in {best} of {count} attempt.",
                             "You made the best guess in {best} of {count} attempts.");
constexpr auto method =
    N_("The shorter the bar, the fewer the possibilities that were left. A grade "
       "is for what the guess was sure to rule out, whatever the answer.");
// TRANSLATORS: How many numbers or codes were still possible.
constexpr auto left = NN_("{count} left", "{count} left");
constexpr auto found = N_("Found");
// TRANSLATORS: What a screen reader calls one bar of a chart.
constexpr auto bar = N_("Bar");
constexpr auto method_with_a_lie = N_("In One Lie, a number that fits every answer counts once for "
                                      "each attempt left, since the lie may be still to come.");
constexpr auto as_good_as_any =
    NN_("No guess was better: it would leave {count} possibility at most.",
        "No guess was better: it would leave {count} possibilities at most.");
constexpr auto only_one = N_("It was the only one left.");
// TRANSLATORS: {best} is the best guess.
constexpr auto best_was_better =
    NN_("It could leave {count} possibility, while guessing {best} would leave {fewer} at most.",
        "It could leave {count} possibilities, while guessing {best} would leave {fewer} at most.");
constexpr auto best_would_win = N_("Only {best} was still possible.");
constexpr auto excluded = NN_("It was already ruled out and could leave {count} possibility, while "
                              "guessing {best} would leave {fewer} at most.",
                              "It was already ruled out and could leave {count} possibilities, "
                              "while guessing {best} would leave {fewer} at most.");
constexpr auto lost_certain_win = N_("Until this guess, a win was certain.");
} // namespace review

namespace scores {
constexpr auto title = N_("Scores");
constexpr auto top_ten = N_("&Top ten");
// TRANSLATORS: Heads the column of places, 1 to 10.
constexpr auto place = N_("#");
constexpr auto attempts = N_("Attempts");
constexpr auto name = N_("Name");
constexpr auto date = N_("Date");
constexpr auto rename = N_("Re&name…");
constexpr auto reset = N_("&Reset…");
constexpr auto played = N_("Games played");
constexpr auto win_rate = N_("Win rate");
constexpr auto streak = N_("Current streak");
constexpr auto best_streak = N_("Best streak");
constexpr auto best_accuracy = N_("Best accuracy");
constexpr auto daily_streak = N_("Best daily streak");
constexpr auto days = NN_("{count} day", "{count} days");
constexpr auto chart_label = N_("Wins, by attempts taken");
constexpr auto chart = N_("Chart: {bars}");
constexpr auto empty_chart = N_("Chart: no wins yet");
// TRANSLATORS: One bar of the chart, made of the next two texts: "2 wins in 7 attempts".
constexpr auto bar = N_("{wins} in {attempts}");
constexpr auto bar_wins = NN_("{count} win", "{count} wins");
constexpr auto bar_attempts = NN_("{count} attempt", "{count} attempts");
constexpr auto reset_title = N_("Reset Scores?");
constexpr auto reset_question =
    N_("The champion, the top ten and the statistics of {mode} will be erased for good.");
constexpr auto reset_action = N_("Reset");
} // namespace scores

namespace swap_roles {
constexpr auto title = N_("Swap Roles");
constexpr auto how_to_answer = N_("Answer with a button, or press L, H or R.");
constexpr auto too_low = N_("Too &Low");
constexpr auto too_high = N_("Too &High");
constexpr auto correct = N_("Co&rrect");
constexpr auto start_again = N_("&Start Again");
constexpr auto answers = N_("Your &answers");
constexpr auto take_back = N_("Take &Back");
constexpr auto think = N_("Think of a number, {low} to {high}.");
constexpr auto question = N_("Is it {number}?");
constexpr auto only_one_left = N_("It is the only number left.");
constexpr auto halving =
    NN_("That is the middle of what is possible: {count} number below it, and {above} above.",
        "That is the middle of what is possible: {count} numbers below it, and {above} above.");
constexpr auto found = N_("It is {number}!");
constexpr auto found_in =
    NN_("Halving found it in {count} attempt.", "Halving found it in {count} attempts.");
constexpr auto impossible = N_("That can't be right.");
constexpr auto in_conflict = N_("{answer} (conflict)");
constexpr auto above_all = N_("You said that {first} is too low, but the numbers go from {low} to "
                              "{high}. Take that answer back.");
constexpr auto below_all = N_("You said that {first} is too high, but the numbers go from {low} to "
                              "{high}. Take that answer back.");
constexpr auto low_then_high =
    N_("You said that {first} is too low and that {second} is too high, "
       "and no whole number lies between. Take one of those answers back.");
constexpr auto high_then_low =
    N_("You said that {first} is too high and that {second} is too low, "
       "and no whole number lies between. Take one of those answers back.");
} // namespace swap_roles

/// Fills in the sentence's {low} and {high}, and any other arguments.
template <typename... Named>
[[nodiscard]] std::string with_range(Text sentence, Range numbers, Named&&... more) {
    return sentence("low"_a = grouped(numbers.low), "high"_a = grouped(numbers.high),
                    std::forward<Named>(more)...);
}

[[nodiscard]] OfGame of_game(GameKind game);
[[nodiscard]] std::string name_of(GameKind game);
[[nodiscard]] std::string name_of(Difficulty difficulty);
[[nodiscard]] std::string name_of(GuessGrade grade);
/// "Hard", "Easy One Lie", "Bulls and Cows"
[[nodiscard]] std::string of(GameMode mode);
/// "0 to 999", or just "7".
[[nodiscard]] std::string of(Range numbers);
/// A code keeps its leading zero, and a number has its digits grouped.
[[nodiscard]] std::string of(GameKind game, int number);
[[nodiscard]] std::string of(Guess guess);
[[nodiscard]] std::string guess_of(const Attempt& attempt);
/// "Too Low", "1 bull, 2 cows"
[[nodiscard]] std::string answer_of(const Attempt& attempt);
/// With pegs, or an arrow that points to where the number is: "250  ▲ Too Low".
[[nodiscard]] std::string of(const Attempt& attempt);
[[nodiscard]] std::string accuracy_of(int percent, bool is_best_yet);
[[nodiscard]] std::string best_accuracy_of(std::optional<int> percent);
/// "50%", but never "0%" for some or "100%" for not quite all.
[[nodiscard]] std::string percentage(int part, int whole);

} // namespace parlor::game::words
