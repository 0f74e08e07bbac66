#include "model/game/saving/score_book.h"

#include "model/game/saving/saved_daily.h"
#include "model/game/saving/saved_scores.h"
#include "model/game/saving/saved_values.h"

namespace parlor {
namespace {

std::string last_name_in(const Settings& settings) {
    return tidy_name(settings.text(last_name_key).value_or(""));
}

} // namespace

Scores ScoreBook::scores(GameMode mode) const {
    return read_scores(store_.read(), mode);
}

DailyRecord ScoreBook::daily(GameKind game) const {
    return read_daily(store_.read(), game);
}

std::string ScoreBook::last_name() const {
    return last_name_in(store_.read());
}

std::optional<Entry> ScoreBook::record(const Round& round, Date today,
                                       const std::string& saved_key) {
    const GameMode mode = round.mode();
    const Settings before = store_.update([round, mode, today, saved_key](Settings& settings) {
        if (round.counts()) {
            Scores scores = read_scores(settings, mode);
            scores.add(round, today, last_name_in(settings));
            write_scores(settings, mode, scores);
        }
        if (round.kind() == RoundKind::daily && round.counts()) {
            DailyRecord daily = read_daily(settings, mode.game);
            daily.add(round);
            write_daily(settings, daily);
        } else if (round.kind() == RoundKind::daily) {
            return_daily_try(settings, mode.game, round.date());
        }
        settings.remove(saved_key);
    });
    Scores scores = read_scores(before, mode);
    const auto place = scores.place_for(round);
    if (!place) {
        return std::nullopt;
    }
    scores.add(round, today, last_name_in(before));
    return Entry{mode, *place, scores.top_ten.at(*place)};
}

void ScoreBook::rename(const Entry& entry, std::string_view name) {
    if (tidy_name(name).empty()) {
        return;
    }
    store_.update([entry, name = tidy_name(name)](Settings& settings) {
        Scores scores = read_scores(settings, entry.mode);
        for (std::size_t place = entry.place; place < scores.top_ten.size(); ++place) {
            if (scores.top_ten[place] == entry.score) {
                scores.top_ten[place].name = name;
                break;
            }
        }
        write_scores(settings, entry.mode, scores);
        settings.set_text(last_name_key, name);
    });
}

void ScoreBook::reset(GameMode mode) {
    store_.update([mode](Settings& settings) { write_scores(settings, mode, {}); });
}

} // namespace parlor
