#include "model/game/score_book.h"

#include "model/game/saved_scores.h"
#include "model/game/saved_values.h"

namespace parlor {
namespace {

std::string last_name_in(const Settings& settings) {
    return tidy_name(settings.text(last_name_key).value_or(""));
}

} // namespace

Scores ScoreBook::scores(Difficulty difficulty) const {
    return read_scores(store_.read(), difficulty);
}

std::string ScoreBook::last_name() const {
    return last_name_in(store_.read());
}

std::optional<Entry> ScoreBook::record(const Round& round, Date today,
                                       const std::string& saved_key) {
    const Store::Change count = [round, today, saved_key](Settings& settings) {
        Scores scores = read_scores(settings, round.difficulty());
        scores.add(round, today, last_name_in(settings));
        write_scores(settings, round.difficulty(), scores);
        if (round.kind() == RoundKind::daily) {
            settings.set_text(daily_result_key,
                              daily_result_value({round.date(), round.attempts_used(),
                                                  round.is_won(), round.is_hinted()}));
        }
        settings.remove(saved_key);
    };
    Settings settings = store_.update(count);
    const auto place = read_scores(settings, round.difficulty()).place_for(round);
    if (!place) {
        return std::nullopt;
    }
    count(settings);
    return Entry{round.difficulty(), *place,
                 read_scores(settings, round.difficulty()).top_ten.at(*place)};
}

void ScoreBook::rename(const Entry& entry, std::string_view name) {
    if (tidy_name(name).empty()) {
        return;
    }
    store_.update([entry, name = tidy_name(name)](Settings& settings) {
        Scores scores = read_scores(settings, entry.difficulty);
        for (std::size_t place = entry.place; place < scores.top_ten.size(); ++place) {
            if (scores.top_ten[place] == entry.score) {
                scores.top_ten[place].name = name;
                break;
            }
        }
        write_scores(settings, entry.difficulty, scores);
        settings.set_text(last_name_key, name);
    });
}

void ScoreBook::reset(Difficulty difficulty) {
    store_.update([difficulty](Settings& settings) { write_scores(settings, difficulty, {}); });
}

} // namespace parlor
