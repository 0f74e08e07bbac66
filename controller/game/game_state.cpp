#include "controller/game/game_state.h"

#include "controller/game/game_words.h"
#include "model/text/wording.h"

#include <fmt/format.h>

namespace parlor {
namespace {

std::string prompt_for(const Game& game, const DifficultyRules& rules) {
    const std::string numbers = range_words(rules.numbers);
    if (game.round() && game.round()->kind() != RoundKind::ordinary) {
        return fmt::format("Daily number for {}: {}.", date_text(game.round()->date()), numbers);
    }
    return (game.is_playing() ? "I'm thinking of a number, " : "Find my number, ") + numbers + ".";
}

std::string news_of(const Game& game) {
    if (!game.round()) {
        return "";
    }
    const Round& round = *game.round();
    if (const std::optional<Entry>& entry = game.entry()) {
        return entry->place == 0
                   ? "That is a new record!"
                   : fmt::format("That is number {} in the top ten.", entry->place + 1);
    }
    if (round.is_over() && round.kind() == RoundKind::daily) {
        return "Copy Result, in the Play menu, lets you share it.";
    }
    return round.is_hinted() ? "A round with a hint sets no record." : "";
}

std::string status_of(const Game& game) {
    if (game.is_playing()) {
        return "Type a guess and press Enter.";
    }
    return can_review(game) ? "Press Enter to play again, or Ctrl+R to review the round."
                            : "Press Enter to start a game.";
}

} // namespace

GameState game_state(const Game& game, const Scores& scores, Difficulty difficulty) {
    const DifficultyRules& rules = rules_of(difficulty);
    const bool playing = game.is_playing();
    const std::vector<Attempt> attempts =
        game.round() ? game.round()->attempts() : std::vector<Attempt>();
    const int used = static_cast<int>(attempts.size());
    const bool has_champion = !scores.top_ten.empty();

    GameState state{
        .playing = playing,
        .prompt = prompt_for(game, rules),
        .news = news_of(game),
        .line = number_line(rules.numbers, attempts),
        .attempts_left = game.round() && !playing
                             ? fmt::format("{} of {} attempts used", used, rules.attempts)
                             : counted(rules.attempts - used, "attempt") + " left",
        .score_title = fmt::format("{} Score", rules.name),
        .guess_count = std::to_string(used),
        .best_score = has_champion ? std::to_string(scores.top_ten.front().attempts) : "?",
        .champion = has_champion ? scores.top_ten.front().name : "Nobody yet",
        .status = status_of(game),
        .enabled = {{GameCommand::start, !playing},
                    {GameCommand::submit, playing},
                    {GameCommand::hint, playing},
                    {GameCommand::give_up, playing},
                    {GameCommand::review, can_review(game)},
                    {GameCommand::daily, !game.is_playing_todays_number()},
                    {GameCommand::copy_result, game.daily_result().has_value()}},
        .checked = {{command_for(game.difficulty()), true},
                    {GameCommand::free_mistakes, game.has_free_mistakes()},
                    {GameCommand::mute, game.is_muted()}}};
    for (const Attempt& attempt : attempts) {
        state.history.push_back(attempt_words(attempt));
    }
    return state;
}

bool can_review(const Game& game) {
    return game.round() && game.round()->is_over() && game.round()->attempts_used() > 0;
}

GameCommand command_for(Difficulty difficulty) {
    constexpr std::array commands = {GameCommand::easy, GameCommand::classic, GameCommand::hard,
                                     GameCommand::expert};
    return commands.at(static_cast<std::size_t>(difficulty));
}

} // namespace parlor
