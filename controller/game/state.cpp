#include "controller/game/state.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

std::string prompt_of(const Game& game, Range numbers) {
    const std::string low = with_commas(numbers.low);
    const std::string high = with_commas(numbers.high);
    if (game.round() && game.round()->kind() != RoundKind::ordinary) {
        return fmt::format(words::daily_number, "date"_a = date_text(game.round()->date()),
                           "low"_a = low, "high"_a = high);
    }
    return game.is_playing() ? fmt::format(words::thinking, "low"_a = low, "high"_a = high)
                             : fmt::format(words::find_my_number, "low"_a = low, "high"_a = high);
}

std::string news_of(const Game& game) {
    if (const std::optional<Entry>& entry = game.entry()) {
        return entry->place == 0 ? words::new_record
                                 : fmt::format(words::in_top_ten, "place"_a = entry->place + 1);
    }
    const std::optional<Round>& round = game.round();
    if (round && round->is_over() && round->kind() == RoundKind::daily) {
        return words::can_share;
    }
    return round && round->is_hinted() ? words::hinted : "";
}

bool can_review(const Game& game) {
    return game.round() && game.round()->is_over() && game.round()->attempts_used() > 0;
}

std::string status_of(const Game& game) {
    if (game.is_playing()) {
        return words::how_to_guess;
    }
    return can_review(game) ? words::how_to_review : words::how_to_start;
}

CommandStates commands_of(const Game& game) {
    using enum Command;
    const bool playing = game.is_playing();
    return {.enabled = {{start, !playing},
                        {submit, playing},
                        {hint, playing},
                        {give_up, playing},
                        {review, can_review(game)},
                        {daily, !game.is_playing_todays_number()},
                        {copy_result, game.daily_result().has_value()}},
            .checked = {{command_for(game.difficulty()), true},
                        {free_mistakes, game.has_free_mistakes()},
                        {mute, game.is_muted()}},
            .by_default = playing ? submit : start};
}

} // namespace

State state_of(const Game& game, const Remark& remark) {
    const DifficultyRules& rules = rules_of(game.difficulty_in_play());
    const std::vector<Score> top_ten = game.scores().top_ten;
    const std::optional<Round>& round = game.round();
    const int used = round ? round->attempts_used() : 0;

    SearchState search =
        search_state(rules.numbers, round ? round->attempts() : std::vector<Attempt>());
    search.mood = remark.mood;
    search.prompt = prompt_of(game, rules.numbers);
    search.headline = remark.headline;
    search.detail = remark.detail;
    search.news = news_of(game);
    return {.search = search,
            .can_guess = game.is_playing(),
            .guess = remark.guess,
            .attempts_left = round && round->is_over()
                                 ? fmt::format(words::attempts_used, "used"_a = used,
                                               "allowed"_a = rules.attempts)
                                 : words::attempts_left(rules.attempts - used),
            .score_title = fmt::format(words::score_title, "difficulty"_a = rules.name),
            .guess_count = std::to_string(remark.resets_count ? 0 : used),
            .best_score = top_ten.empty() ? words::no_score : std::to_string(top_ten[0].attempts),
            .champion = top_ten.empty() ? words::no_champion : top_ten[0].name,
            .status = remark.notice.empty() ? status_of(game) : remark.notice,
            .commands = commands_of(game)};
}

} // namespace parlor::game
