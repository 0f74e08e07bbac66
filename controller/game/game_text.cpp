#include "controller/game/game_text.h"

#include "controller/shell/command_table.h"

namespace parlor {
namespace {

constexpr std::string_view game_rules =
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

Command difficulty_command(GameCommand id, std::string_view label, std::string_view shortcut,
                           std::string_view help) {
    return {id, "&Play", label, shortcut, help, {}, CommandKind::radio, "&Difficulty"};
}

} // namespace

WindowText game_text() {
    using enum GameCommand;
    // clang-format off
    std::vector<Command> commands = {
        {start, "&Play", "&Start Game", "Alt+S", "Start a round", "&Start Game"},
        {submit, "&Play", "Submit &Guess", "Alt+G", "Submit the guess", "Submit &Guess"},
        {hint, "&Play", "&Hint", "Ctrl+H", "Offer the best guess; the round then sets no record"},
        {give_up, "&Play", "Give &Up", "Ctrl+G", "Reveal the number, which counts as a loss"},
        {review, "&Play", "&Review Round…", "Ctrl+R", "See how much each guess ruled out"},
        {.id = daily, .menu = "&Play", .label = "Daily &Number", .shortcut = "Ctrl+D",
         .help = "Play today's number, the same for everyone", .after_separator = true},
        {copy_result, "&Play", "&Copy Result", "Ctrl+Shift+C", "Copy the latest daily result"},
        {swap_roles, "&Play", "S&wap Roles…", "Ctrl+E", "Think of a number and let Parlor guess"},
        {scores, "&Play", "Sc&ores…", "Ctrl+T", "Show the top ten and the statistics"},
        difficulty_command(easy, "&Easy", "Alt+1", "Play Easy: 0 to 99 in 7 attempts"),
        difficulty_command(classic, "&Classic", "Alt+2", "Play Classic: 0 to 999 in 10 attempts"),
        difficulty_command(hard, "&Hard", "Alt+3", "Play Hard: 0 to 9,999 in 14 attempts"),
        difficulty_command(expert, "E&xpert", "Alt+4", "Play Expert: 0 to 999,999 in 20 attempts"),
        {.id = free_mistakes, .menu = "&Play", .label = "&Free Typos and Repeats",
         .help = "Let typos and repeated guesses cost no attempt", .kind = CommandKind::check,
         .after_separator = true},
        {mute, "&Play", "&Mute Sounds", "Ctrl+M", "Turn the sounds off or on", {},
         CommandKind::check},
    };
    // clang-format on
    return {.title = "Guess the Number – Parlor",
            .commands = std::move(commands),
            .field_labels = {guess_label, history_label},
            .other_keys = {{"Enter", "Submit the guess, or start a round between rounds"},
                           {"Alt+X", "Exit Parlor"}},
            .rules = game_rules};
}

} // namespace parlor
