#pragma once

#include "model/game/round.h"
#include "model/text/sentence.h"

#include <array>

namespace parlor::game::words {

constexpr auto guess_label = "&Your guess:";
constexpr auto history_label = "Guesses so f&ar";
constexpr auto guess_count = "Number of Guesses";
constexpr auto best_score = "Best Score";
constexpr auto champion = "Champion";
constexpr auto score_title = "{difficulty} Score";
constexpr auto no_score = "?";
constexpr auto no_champion = "Nobody yet";
/// In the order of Mood.
inline constexpr std::array pictures = {
    "A crystal ball with a question mark", "A crystal ball pointing up",
    "A crystal ball pointing down",        "A puzzled crystal ball",
    "A crystal ball with a star",          "A sad crystal ball"};

constexpr auto find_my_number = "Find my number, {low} to {high}.";
constexpr auto thinking = "I'm thinking of a number, {low} to {high}.";
constexpr auto daily_number = "Daily number for {date}: {low} to {high}.";
constexpr auto ready = "Ready?";
constexpr auto make_a_guess = "Make a guess";
constexpr auto welcome_back = "Welcome back";
constexpr auto as_you_left_it = "Your round is as you left it.";
constexpr auto just_practice = "You have had today's try, so this one is just for practice.";
constexpr auto cost_nothing = "That cost no attempt.";
constexpr auto hint = "Try {number}";
constexpr auto why_the_hint = "It is the middle of what is still possible.";
constexpr auto gave_up = "You gave up.";
constexpr auto out_of_attempts = "Out of attempts.";
constexpr auto number_was = "The number was {number}.";
constexpr Plural won{"You Guessed it in 1 attempt.", "You Guessed it in {count} attempts."};
constexpr Plural attempts_left{"1 attempt left", "{count} attempts left"};
constexpr auto attempts_used = "{used} of {allowed} attempts used";

constexpr auto number_line = "Number line.";
constexpr auto none_possible = "No number is left";
constexpr Plural possible{"Only {low} is possible",
                          "Still possible: {low} to {high} ({count} numbers)"};

constexpr auto new_record = "That is a new record!";
constexpr auto in_top_ten = "That is number {place} in the top ten.";
constexpr auto can_share = "Copy Result, in the Play menu, lets you share it.";
constexpr auto hinted = "A round with a hint sets no record.";

constexpr auto how_to_guess = "Type a guess and press Enter.";
constexpr auto how_to_start = "Press Enter to start a game.";
constexpr auto how_to_review = "Press Enter to play again, or Ctrl+R to review the round.";
constexpr auto copied = "Copied the result of {date}.";
constexpr auto not_copied = "Another program is holding the clipboard. Try again.";
constexpr auto mistakes_free = "Typos and repeated guesses are free.";
constexpr auto mistakes_cost = "Typos and repeated guesses cost an attempt.";
constexpr auto sounds_off = "Sounds are off.";
constexpr auto sounds_on = "Sounds are on.";

constexpr auto rules =
    "Parlor thinks of a whole number and answers each guess with Too Low or Too High. In Classic "
    "the number is from 0 to 999 and you have 10 attempts. Guess the middle of what is left each "
    "time and you cannot lose.\n\n"
    "Anything you submit costs an attempt, except an empty box. With Free Typos and Repeats on, "
    "only a new whole number does.\n\n"
    "Win in fewer attempts than the best score and you are the champion. Each difficulty has its "
    "own champion and top ten. A round with a hint enters neither, and giving up is a loss.\n\n"
    "The daily number is a Classic round that is the same for everyone on the same date. Only the "
    "day's first try counts, and it never enters the top ten.\n\n"
    "In Swap Roles you think of the number and Parlor guesses it.\n\n"
    "A round that you leave unfinished is there again when you come back.";

namespace end_round {
constexpr auto title = "End This Round?";
constexpr auto question = "The round in play will end, and count as a loss.";
constexpr auto for_daily = "Play the Daily Number";
constexpr auto for_difficulty = "Change Difficulty";
} // namespace end_round

namespace naming {
constexpr auto label = "&Name:";
constexpr auto champion_title = "New Champion";
constexpr Plural best_yet{"1 attempt is the best {difficulty} score yet.",
                          "{count} attempts is the best {difficulty} score yet."};
constexpr auto rename_title = "Rename";
constexpr Plural entry{"Number {place} in the top ten, with 1 attempt.",
                       "Number {place} in the top ten, with {count} attempts."};
} // namespace naming

namespace review {
constexpr auto title = "Review";
constexpr auto table = "Your guesses";
constexpr Plural summary{
    "The number was {number}. You made the best guess in {best} of 1 attempt.",
    "The number was {number}. You made the best guess in {best} of {count} attempts."};
constexpr auto method = "The best guess is the middle of what is still possible: whatever the "
                        "answer, it rules out half.";
inline constexpr std::array headings = {"Possible",         "Guess", "Answer", "Ruled out", "Best",
                                        "Sure to rule out", "Rating"};
/// In the order of GuessQuality.
inline constexpr std::array ratings = {"Best guess", "Lucky", "Off centre", "Already excluded",
                                       "Wasted"};
} // namespace review

namespace scores {
constexpr auto title = "Scores";
constexpr auto difficulty = "&Difficulty:";
constexpr auto top_ten = "&Top ten";
inline constexpr std::array headings = {"#", "Attempts", "Name", "Date"};
constexpr auto rename = "Re&name…";
constexpr auto reset = "&Reset…";
constexpr auto played = "Games played";
constexpr auto win_rate = "Win rate";
constexpr auto streak = "Current streak";
constexpr auto best_streak = "Best streak";
constexpr auto chart_label = "Wins, by attempts taken";
constexpr auto chart = "Chart: {bars}";
constexpr auto empty_chart = "Chart: no wins yet";
constexpr Plural first_bar{"1 win in 1 attempt", "{count} wins in 1 attempt"};
constexpr Plural bar{"1 win in {attempts} attempts", "{count} wins in {attempts} attempts"};
constexpr auto reset_title = "Reset Scores?";
constexpr auto reset_question =
    "The champion, the top ten and the statistics of {difficulty} will be erased for good.";
constexpr auto reset_action = "Reset";
} // namespace scores

namespace swap_roles {
constexpr auto title = "Swap Roles";
constexpr auto how_to_answer = "Answer with a button, or press L, H or R.";
constexpr auto too_low = "Too &Low";
constexpr auto too_high = "Too &High";
constexpr auto correct = "Co&rrect";
constexpr auto start_again = "&Start Again";
constexpr auto answers = "Your &answers";
constexpr auto take_back = "Take &Back";
constexpr auto think = "Think of a number, {low} to {high}.";
constexpr auto question = "Is it {number}?";
constexpr auto only_one_left = "It is the only number left.";
constexpr Plural halving{
    "That is the middle of what is possible: 1 number below it, and {above} above.",
    "That is the middle of what is possible: {count} numbers below it, and {above} above."};
constexpr auto found = "It is {number}!";
constexpr Plural found_in{"Halving found it in 1 attempt.",
                          "Halving found it in {count} attempts."};
constexpr auto impossible = "That can't be right.";
constexpr auto in_conflict = "{answer} (conflict)";
constexpr auto above_all = "You said that {first} is too low, but the numbers go from {low} to "
                           "{high}. Take that answer back.";
constexpr auto below_all = "You said that {first} is too high, but the numbers go from {low} to "
                           "{high}. Take that answer back.";
constexpr auto low_then_high = "You said that {first} is too low and that {second} is too high, "
                               "and no whole number lies between. Take one of those answers back.";
constexpr auto high_then_low = "You said that {first} is too high and that {second} is too low, "
                               "and no whole number lies between. Take one of those answers back.";
} // namespace swap_roles

namespace terminal {
constexpr auto how_to_hint = "Type ? for a hint.";
constexpr auto prompt = "Your guess ({attempts_left}): ";
} // namespace terminal

[[nodiscard]] std::string of(Verdict verdict);
/// With an arrow that points to where the number is: "▲ Too Low".
[[nodiscard]] std::string marked(Verdict verdict);
[[nodiscard]] std::string of(Guess guess);
/// "250  ▲ Too Low"
[[nodiscard]] std::string of(const Attempt& attempt);
/// "50%", but never "0%" for some or "100%" for not quite all.
[[nodiscard]] std::string percentage(int part, int whole);

} // namespace parlor::game::words
