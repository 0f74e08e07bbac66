#include "controller/game/commands.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

constexpr auto play_menu = N_("&Play");

CommandRow difficulty_row(Difficulty difficulty, Text label, const char* shortcut, Text help) {
    return {.id = difficulty,
            .menu = play_menu,
            .label = label,
            .shortcut = shortcut,
            .help = words::with_range(help, rules_of(difficulty).numbers),
            .kind = CommandKind::radio,
            .submenu = tr("&Difficulty")};
}

CommandRow game_row(GameKind game, Text label, const char* shortcut, Text help) {
    return {game, play_menu, label, shortcut, help, {}, CommandKind::radio, tr("G&ame")};
}

} // namespace

WindowText window_text() {
    using enum Command;
    constexpr auto start_label = N_("&Start Game");
    constexpr auto submit_label = N_("Submit &Guess");
    // clang-format off
    std::vector<CommandRow> commands = {
        {start, play_menu, start_label, "Alt+S", tr("Start a round"), start_label},
        {submit, play_menu, submit_label, "Alt+G", tr("Submit the guess"), submit_label},
        {hint, play_menu, tr("&Hint"), "Ctrl+H",
         tr("Offer the best guess; the round then sets no record"), tr("Hi&nt")},
        {cross_off, play_menu, tr("Cross Off Digi&ts"), "F3",
         tr("Go to the digits of Bulls and Cows, and type one to cross it off")},
        {give_up, play_menu, tr("Give &Up"), "Ctrl+Shift+X",
         tr("Reveal the number; after a guess, that is a loss")},
        {review, play_menu, tr("&Review Round…"), "Ctrl+R",
         tr("See the grades of the last finished round"), tr("&Review…")},
        {change_name, play_menu, tr("Change Nam&e…"), "F12", tr("Change your name in the top ten")},
        {.id = daily, .menu = play_menu, .label = tr("Daily &Number"), .shortcut = "Ctrl+D",
         .help = tr("Play or see today's round of this game, the same for everyone"),
         .button = tr("Da&ily"), .after_separator = true},
        {replay_daily, play_menu, tr("Rep&lay the Daily"), "",
         tr("Play today's round again, for practice"), tr("Replay")},
        {copy_result, play_menu, tr("&Copy Result"), "Ctrl+Shift+C",
         tr("Copy the latest daily result"), tr("Share")},
        {friends_number, play_menu, tr("A Fr&iend's Number…"), "Ctrl+Shift+F",
         tr("Hide a number for someone else to guess"), tr("A Fri&end's Number…")},
        {swap_roles, play_menu, tr("S&wap Roles…"), "Ctrl+E",
         tr("Think of a number and let Parlor guess")},
        {scores, play_menu, tr("Sc&ores…"), "Ctrl+T", tr("Show the top ten and the statistics")},
        game_row(GameKind::classic, NC_("game", "&Classic"), "Alt+5",
                 N_("Choose the Classic game")),
        game_row(GameKind::lie, N_("&One Lie"), "Alt+6",
                 N_("Choose One Lie: one answer may be false")),
        game_row(GameKind::bulls, N_("&Bulls and Cows"), "Alt+7",
                 N_("Choose Bulls and Cows: find a code")),
        difficulty_row(Difficulty::easy, NC_("difficulty", "&Easy"), "Alt+1",
                       N_("Play Easy: {low} to {high}")),
        difficulty_row(Difficulty::classic, NC_("difficulty", "&Normal"), "Alt+2",
                       N_("Play Normal: {low} to {high}")),
        difficulty_row(Difficulty::hard, NC_("difficulty", "&Hard"), "Alt+3",
                       N_("Play Hard: {low} to {high}")),
        difficulty_row(Difficulty::expert, NC_("difficulty", "E&xpert"), "Alt+4",
                       N_("Play Expert: {low} to {high}")),
        {.id = free_mistakes, .menu = play_menu, .label = tr("&Free Typos and Repeats"),
         .help = tr("Let typos, repeats and guesses out of range cost no attempt"), .kind = CommandKind::check,
         .after_separator = true},
        {mute, play_menu, tr("&Mute Sounds"), "Ctrl+M", tr("Turn the sounds off or on"), {},
         CommandKind::check},
        {full_screen, tr("&View"), tr("&Full Screen"), "F11",
         tr("Fill the screen, or stop filling it")},
    };
    // clang-format on
    return {.word = "game",
            .name = tr("&Guess the Number"),
            .purpose = tr("Find a hidden number or code"),
            .title = tr("Guess the Number – Parlor"),
            .commands = std::move(commands),
            .other_keys = {{tr("Enter"), tr("Submit the guess, or start a round between rounds")},
                           {tr("Arrows"),
                            tr("On the number line, pick a guess; Up and Down go further")},
                           {"Alt+X", tr("Exit Parlor")}},
            .help = help_topics()};
}

} // namespace parlor::game
