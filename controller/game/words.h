#pragma once

#include "controller/shell/prompts.h"
#include "model/game/scores/score_book.h"
#include "model/text/sentence.h"

#include <array>

namespace parlor::game::words {

constexpr auto game_label = "Ga&me:";
constexpr auto difficulty_label = "&Difficulty:";
constexpr auto cross_off_label = "&Cross off:";
constexpr auto guess_label = "&Your guess:";
constexpr auto history_label = "Guesses so f&ar";
constexpr auto guess_count = "Number of Guesses";
constexpr auto best_score = "Best Score";
constexpr auto best_accuracy = "Best Accuracy";
constexpr auto champion = "Champion";
constexpr auto score_title = "{mode} Score";
constexpr auto mode_name = "{difficulty} {game}";
constexpr auto no_score = "?";
constexpr auto no_champion = "Nobody yet";
/// In the order of Mood.
inline constexpr std::array pictures = {
    "A crystal ball with a question mark", "A crystal ball pointing up",
    "A crystal ball pointing down",        "A puzzled crystal ball",
    "A crystal ball with a star",          "A sad crystal ball"};

/// What each game says in its own way.
struct OfGame {
    /// The prompt before a round, during it and after it, and then those of a daily round.
    const char* find;
    const char* thinking;
    const char* thought;
    const char* daily;
    const char* daily_over;
    /// The rules, for someone who has not read them.
    const char* in_short;
    const char* why_the_hint;
    const char* secret_was;
    Plural were_possible;
};

/// In the order of GameKind.
constexpr std::array<OfGame, all_games.size()> games = {{
    {"Find my number, {range}.",
     "I'm thinking of a number, {range}.",
     "I was thinking of a number, {range}.",
     "Daily number for {date}: {range}.",
     "That was the daily number for {date}.",
     "",
     "It is the middle of what is still possible.",
     "The number was {secret}.",
     {"1 number was still possible", "{count} numbers were still possible"}},
    {"Find my number, {range}. I may lie once.",
     "I'm thinking of a number, {range}. I may lie once.",
     "I was thinking of a number, {range}.",
     "Daily One Lie for {date}: {range}.",
     "That was the daily One Lie for {date}.",
     "One Too Low or Too High may be false, but a right guess always wins.",
     "It is the surest way on, whether or not an answer is false.",
     "The number was {secret}.",
     {"1 number was still possible", "{count} numbers were still possible"}},
    {"Find my code of four different digits.",
     "I'm thinking of four different digits.",
     "I was thinking of four different digits.",
     "Daily code for {date}: four different digits.",
     "That was the daily code for {date}.",
     "A bull (●) is a right digit in the right place, and a cow (▲) is one in the wrong place.",
     "No guess is sure to leave fewer codes.",
     "The code was {secret}.",
     {"1 code was still possible", "{count} codes were still possible"}},
}};

constexpr auto range = "{low} to {high}";
constexpr auto subject = "{guess}:";
constexpr auto already_ruled_out = "That guess was already ruled out.";
constexpr auto ready = "Ready?";
constexpr auto round_ended = "You ended the last round.";
constexpr auto make_a_guess = "Make a guess";
constexpr auto welcome_back = "Welcome back";
constexpr auto as_you_left_it = "Your round is as you left it.";
constexpr auto just_practice = "You have had today's try, so this one is just for practice.";
constexpr auto cost_nothing = "That cost no attempt.";
constexpr auto hint = "Try {number}";
constexpr auto gave_up = "You gave up.";
constexpr auto out_of_attempts = "Out of attempts.";
constexpr Plural won{"You Guessed it in 1 attempt.", "You Guessed it in {count} attempts."};
constexpr Plural attempts_left{"1 attempt left", "{count} attempts left"};
constexpr auto attempts_used = "{used} of {allowed} attempts used";

constexpr auto number_line = "Number line.";
constexpr auto none_possible = "No number is left";
constexpr Plural possible{"Only {low} is possible",
                          "Still possible: {low} to {high} ({count} numbers)"};

constexpr auto new_record = "That is a new record!";
constexpr auto in_top_ten =
    "That is number {place} in the top ten, as {name}. F12 changes the name.";
constexpr auto can_share = "Copy Result, in the Play menu, lets you share it.";
constexpr auto hinted = "A round with a hint sets no record.";
constexpr auto was_hinted = "The round had a hint, so it set no record.";
constexpr auto accuracy = "Your accuracy was {percent}%.";
constexpr auto most_accurate = "Your accuracy was {percent}%, your best yet.";

constexpr auto daily_open = "Not done today";
constexpr auto daily_done = "✓ Done today";
constexpr Plural daily_open_in_streak{"Not done today. Streak: 1 day",
                                      "Not done today. Streak: {count} days"};
constexpr Plural daily_done_in_streak{"✓ Done today. Streak: 1 day",
                                      "✓ Done today. Streak: {count} days"};
constexpr auto daily_kept = "You made no guess, so the daily round is still to be played.";

constexpr auto how_to_guess = "Type a guess and press Enter.";
constexpr auto how_to_start = "Press Enter to start a game.";
constexpr auto how_to_review = "Press Enter to play again, or Ctrl+R to review the round.";
constexpr auto copied = "Copied the result of {date}.";
constexpr auto not_copied = "Another program is holding the clipboard. Try again.";
constexpr auto mistakes_free = "Typos and repeated guesses are free.";
constexpr auto mistakes_cost = "Typos and repeated guesses cost an attempt.";
constexpr auto sounds_off = "Sounds are off.";
constexpr auto sounds_on = "Sounds are on.";

namespace lie {
constexpr auto possible_either_way =
    "If every answer was true: {truthful}. If one was not: {others}.";
constexpr Plural possible_after{
    "One answer was false. Only {numbers} is possible",
    "One answer was false. Still possible: {numbers} ({count} numbers)"};
constexpr auto asked_again = "You asked that again.";
constexpr auto none = "Every answer was true.";
constexpr auto not_too_low = "The lie was answer {turn}: {guess} was not too low.";
constexpr auto not_too_high = "The lie was answer {turn}: {guess} was not too high.";
constexpr auto marked = "{answer} (the lie)";
} // namespace lie

namespace bulls {
/// Each changes with the count of cows.
constexpr Plural one_bull{"1 bull, 1 cow", "1 bull, {count} cows"};
constexpr Plural other_bulls{"{bulls} bulls, 1 cow", "{bulls} bulls, {count} cows"};
constexpr Plural remaining{"1 code remains", "{count} codes remain"};
constexpr auto four_digits = "A code has exactly four digits, such as 0123.";
constexpr auto all_differ = "The four digits of a code all differ.";
constexpr auto board = "The code, its pegs, and ten digits to click";
constexpr auto cross_off = "Cross off {digit}";
} // namespace bulls

namespace friends {
constexpr auto title = "A Friend's Number";
constexpr auto how = "Type a number while your friend looks away. The round sets no record.";
/// In the order of FriendController::Field.
inline constexpr std::array labels = {"Hidden &number:", "&Lowest:", "&Highest:"};
constexpr auto bad_secret = "The hidden number must be a whole number from {range}.";
constexpr auto bad_lowest = "The lowest must be a whole number from {range}.";
constexpr auto bad_highest = "The highest must be a whole number from {range}.";
constexpr auto is_from = "Your friend is thinking of a number, {range}.";
constexpr auto how_to_go_on = "Press Ctrl+Shift+F to hide another number, or Enter to find mine.";
constexpr auto was_from = "Your friend was thinking of a number, {range}.";
} // namespace friends

namespace end_round {
constexpr auto title = "End This Round?";
constexpr auto question = "The round in play will end, and count as a loss.";
constexpr auto friends_question = "The round with your friend's number will end.";
constexpr auto give_up_title = "Give Up the Daily Round?";
constexpr auto daily_lost = "Giving up counts as a loss and ends any streak of days. Another try "
                            "today is just for practice.";
constexpr auto daily_put_away =
    "You have made no guess, so the round will stay hidden and you can still play it today.";
constexpr auto give_up = "Give Up";
constexpr auto for_game = "Change Game";
constexpr auto for_friend = "Hide a Number";
constexpr auto for_daily = "Play the Daily Number";
constexpr auto for_difficulty = "Change Difficulty";
} // namespace end_round

namespace naming {
constexpr auto label = "&Name:";
constexpr auto champion_title = "New Champion";
constexpr Plural best_yet{"1 attempt is the best {mode} score yet.",
                          "{count} attempts is the best {mode} score yet."};
constexpr auto rename_title = "Rename";
constexpr Plural entry{"Number {place} in the top ten, with 1 attempt.",
                       "Number {place} in the top ten, with {count} attempts."};
} // namespace naming

namespace review {
constexpr auto title = "Review";
constexpr Plural summary{"You made the best guess in {best} of 1 attempt.",
                         "You made the best guess in {best} of {count} attempts."};
constexpr auto method = "The shorter the bar, the fewer the possibilities that were left. A grade "
                        "is for what the guess was sure to rule out, whatever the answer.";
constexpr Plural left{"1 left", "{count} left"};
constexpr auto found = "Found";
constexpr auto bar = "Bar";
/// In the order of GuessGrade.
inline constexpr std::array grades = {"Best", "Good. The best was {best}.",
                                      "Poor. The best was {best}.", "Wasted. The best was {best}."};
constexpr auto excluded = "Wasted. Already excluded; the best was {best}.";
} // namespace review

namespace scores {
constexpr auto title = "Scores";
constexpr auto top_ten = "&Top ten";
inline constexpr std::array headings = {"#", "Attempts", "Name", "Date"};
constexpr auto rename = "Re&name…";
constexpr auto reset = "&Reset…";
constexpr auto played = "Games played";
constexpr auto win_rate = "Win rate";
constexpr auto streak = "Current streak";
constexpr auto best_streak = "Best streak";
constexpr auto best_accuracy = "Best accuracy";
constexpr auto daily_streak = "Best daily streak";
constexpr Plural days{"1 day", "{count} days"};
constexpr auto chart_label = "Wins, by attempts taken";
constexpr auto chart = "Chart: {bars}";
constexpr auto empty_chart = "Chart: no wins yet";
constexpr Plural first_bar{"1 win in 1 attempt", "{count} wins in 1 attempt"};
constexpr Plural bar{"1 win in {attempts} attempts", "{count} wins in {attempts} attempts"};
constexpr auto reset_title = "Reset Scores?";
constexpr auto reset_question =
    "The champion, the top ten and the statistics of {mode} will be erased for good.";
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
constexpr auto no_such_difficulty =
    "{game} has no difficulty \"{difficulty}\". Choose from: {offered}.";
} // namespace terminal

[[nodiscard]] const OfGame& of_game(GameKind game);
/// "Hard", "Easy One Lie", "Bulls and Cows"
[[nodiscard]] std::string of(GameMode mode);
/// "0 to 999", or just "7".
[[nodiscard]] std::string of(Range numbers);
/// A code keeps its leading zero, and a number has commas.
[[nodiscard]] std::string of(GameKind game, int number);
[[nodiscard]] std::string of(Guess guess);
[[nodiscard]] std::string guess_of(const Attempt& attempt);
/// "Too Low", "1 bull, 2 cows"
[[nodiscard]] std::string answer_of(const Attempt& attempt);
/// With pegs, or an arrow that points to where the number is: "250  ▲ Too Low".
[[nodiscard]] std::string of(const Attempt& attempt);
[[nodiscard]] std::string accuracy_of(int percent, bool is_best_yet);
[[nodiscard]] std::string best_accuracy_of(std::optional<int> percent);
[[nodiscard]] TextRequest renaming(const Entry& entry);
/// "50%", but never "0%" for some or "100%" for not quite all.
[[nodiscard]] std::string percentage(int part, int whole);

} // namespace parlor::game::words
