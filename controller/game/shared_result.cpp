#include "controller/game/shared_result.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

Text heading_of(GameKind game, bool hinted) {
    if (game == GameKind::classic) {
        return hinted ? N_("Parlor daily number {date}: {score} with a hint")
                      : N_("Parlor daily number {date}: {score}");
    }
    return hinted ? N_("Parlor daily {game} {date}: {score} with a hint")
                  : N_("Parlor daily {game} {date}: {score}");
}

const char* square_of(const DailyRecord& record, std::size_t attempt) {
    if (attempt >= record.grades.size()) {
        return "⬜";
    }
    // The winning guess's grade would give the number away: a best first guess is 500.
    const bool winning = record.result->won && attempt + 1 == record.grades.size();
    switch (winning ? GuessGrade::best : record.grades[attempt]) {
    case GuessGrade::best:
        return "🟩";
    case GuessGrade::good:
        return "🟨";
    case GuessGrade::poor:
        return "🟧";
    case GuessGrade::wasted:
        break;
    }
    return "🟥";
}

} // namespace

std::string shared_result(const DailyRecord& record) {
    const auto [date, attempts, won, hinted] = record.result.value();
    const std::string score = fmt::format("{}/{}", won ? grouped(attempts) : "X",
                                          limits_of({record.game, Difficulty::classic}).attempts);
    std::string text = heading_of(record.game, hinted)(
        "game"_a = words::name_of(record.game), "date"_a = date_text(date), "score"_a = score);
    text += "\n";
    for (int attempt = 0; attempt < attempts; ++attempt) {
        text += square_of(record, static_cast<std::size_t>(attempt));
    }
    return text;
}

} // namespace parlor::game
