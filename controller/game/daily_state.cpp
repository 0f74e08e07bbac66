#include "controller/game/daily_state.h"

#include "controller/game/commands.h"
#include "controller/game/words.h"
#include "model/game/saving/saved_daily.h"

namespace parlor::game {

std::string daily_mark_of(const DailyRecord& record, Date today) {
    namespace said = words::daily;
    const Text undone = record.tried == today ? said::unfinished : said::open;
    const Text mark = !record.is_done_on(today)   ? undone
                      : record.result.value().won ? said::won
                                                  : said::lost;
    const int days = record.streak.days_on(today);
    return days == 0 ? mark() : said::with_streak(days, "today"_a = mark());
}

std::vector<Invitation> daily_invitations(Store& store, Date today) {
    const Settings settings = store.read();
    std::vector<Invitation> invitations;
    invitations.reserve(all_games.size());
    for (const GameKind game : all_games) {
        invitations.push_back({words::daily::title("game"_a = words::name_of(game)),
                               daily_mark_of(read_daily(settings, game), today),
                               {game, Command::daily}});
    }
    return invitations;
}

} // namespace parlor::game
