#pragma once

#include "model/game/scores/daily.h"
#include "model/game/scores/scores.h"
#include "model/storage/store.h"

namespace parlor {

/// One line of a top ten, as it was when it was read.
struct Entry {
    GameMode mode;
    std::size_t place;
    Score score;
};

/// The scores in the store, which other copies of Parlor may be changing too.
class ScoreBook {
public:
    explicit ScoreBook(Store& store) : store_(store) {}

    [[nodiscard]] Scores scores(GameMode mode) const;
    [[nodiscard]] DailyRecord daily(GameKind game) const;
    /// The last name given; empty if there has been none.
    [[nodiscard]] std::string last_name() const;

    /// Counts a finished round and forgets its saved form, in one step: a crash can neither lose
    /// it nor count it twice. Returns its entry, if it made the top ten.
    std::optional<Entry> record(const Round& round, Date today, const std::string& saved_key);
    /// Finds the entry even if it has moved down since. A blank name changes nothing.
    void rename(const Entry& entry, std::string_view name);
    void reset(GameMode mode);

private:
    Store& store_;
};

} // namespace parlor
