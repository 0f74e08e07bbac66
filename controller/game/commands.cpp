#include "controller/game/commands.h"

namespace parlor::game {
namespace {

CommandRow difficulty_row(Command id, const char* label, const char* shortcut, const char* help) {
    return {id, "&Play", label, shortcut, help, {}, CommandKind::radio, "&Difficulty"};
}

CommandRow game_row(Command id, const char* label, const char* shortcut, const char* help) {
    return {id, "&Play", label, shortcut, help, {}, CommandKind::radio, "G&ame"};
}

} // namespace

Command command_for(GameKind game) {
    constexpr std::array commands = {Command::classic_game, Command::one_lie,
                                     Command::bulls_and_cows};
    return commands.at(static_cast<std::size_t>(game));
}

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
        {hint, "&Play", "&Hint", "Ctrl+H", "Offer the best guess; the round then sets no record",
         "Hi&nt"},
        {give_up, "&Play", "Give &Up", "Ctrl+G", "Reveal the number; after a guess, that is a loss"},
        {review, "&Play", "&Review Round…", "Ctrl+R", "See the grades of the last finished round",
         "&Review…"},
        {change_name, "&Play", "Change Nam&e…", "F12", "Change your name in the top ten"},
        {.id = daily, .menu = "&Play", .label = "Daily &Number", .shortcut = "Ctrl+D",
         .help = "Play today's round of this game, the same for everyone", .button = "Da&ily",
         .after_separator = true},
        {copy_result, "&Play", "&Copy Result", "Ctrl+Shift+C", "Copy the latest daily result"},
        {friends_number, "&Play", "A Fr&iend's Number…", "Ctrl+Shift+F",
         "Hide a number for someone else to guess", "A Fri&end's Number…"},
        {swap_roles, "&Play", "S&wap Roles…", "Ctrl+E", "Think of a number and let Parlor guess"},
        {scores, "&Play", "Sc&ores…", "Ctrl+T", "Show the top ten and the statistics"},
        game_row(classic_game, "&Classic", "Alt+5", "Choose the Classic game"),
        game_row(one_lie, "&One Lie", "Alt+6", "Choose One Lie: one answer may be false"),
        game_row(bulls_and_cows, "&Bulls and Cows", "Alt+7", "Choose Bulls and Cows: find a code"),
        difficulty_row(easy, "&Easy", "Alt+1", "Play Easy: 0 to 99"),
        difficulty_row(classic, "&Classic", "Alt+2", "Play Classic: 0 to 999"),
        difficulty_row(hard, "&Hard", "Alt+3", "Play Hard: 0 to 9,999"),
        difficulty_row(expert, "E&xpert", "Alt+4", "Play Expert: 0 to 999,999"),
        {.id = free_mistakes, .menu = "&Play", .label = "&Free Typos and Repeats",
         .help = "Let typos and repeated guesses cost no attempt", .kind = CommandKind::check,
         .after_separator = true},
        {mute, "&Play", "&Mute Sounds", "Ctrl+M", "Turn the sounds off or on", {},
         CommandKind::check},
        {full_screen, "&View", "&Full Screen", "F11", "Fill the screen, or stop filling it"},
    };
    // clang-format on
    return {.word = "game",
            .name = "&Guess the Number",
            .purpose = "Play the guessing game",
            .title = "Guess the Number – Parlor",
            .commands = std::move(commands),
            .other_keys = {{"Enter", "Submit the guess, or start a round between rounds"},
                           {"Arrows", "On the number line, pick a guess; Up and Down go further"},
                           {"Alt+X", "Exit Parlor"}},
            .help = help_topics()};
}

} // namespace parlor::game
