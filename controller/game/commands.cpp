#include "controller/game/commands.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

CommandRow difficulty_row(Command id, std::string_view label, const char* shortcut,
                          std::string_view help) {
    return {id, "&Play", label, shortcut, help, {}, CommandKind::radio, "&Difficulty"};
}

} // namespace

Command command_for(Difficulty difficulty) {
    constexpr std::array commands = {Command::easy, Command::classic, Command::hard,
                                     Command::expert};
    return commands.at(static_cast<std::size_t>(difficulty));
}

WindowText window_text() {
    using enum Command;
    // clang-format off
    std::vector<CommandRow> commands = {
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
        difficulty_row(easy, "&Easy", "Alt+1", "Play Easy: 0 to 99 in 7 attempts"),
        difficulty_row(classic, "&Classic", "Alt+2", "Play Classic: 0 to 999 in 10 attempts"),
        difficulty_row(hard, "&Hard", "Alt+3", "Play Hard: 0 to 9,999 in 14 attempts"),
        difficulty_row(expert, "E&xpert", "Alt+4", "Play Expert: 0 to 999,999 in 20 attempts"),
        {.id = free_mistakes, .menu = "&Play", .label = "&Free Typos and Repeats",
         .help = "Let typos and repeated guesses cost no attempt", .kind = CommandKind::check,
         .after_separator = true},
        {mute, "&Play", "&Mute Sounds", "Ctrl+M", "Turn the sounds off or on", {},
         CommandKind::check},
    };
    // clang-format on
    return {.word = "game",
            .name = "&Guess the Number",
            .purpose = "Play the guessing game",
            .title = "Guess the Number – Parlor",
            .commands = std::move(commands),
            .other_keys = {{"Enter", "Submit the guess, or start a round between rounds"},
                           {"Alt+X", "Exit Parlor"}},
            .rules = words::rules};
}

} // namespace parlor::game
