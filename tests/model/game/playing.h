#pragma once

#include "model/storage/memory_store.h"
#include "tests/support/scripted_world.h"

#include <boost/test/unit_test.hpp>

namespace parlor::test {

struct Playing : ScriptedWorld {
    MemoryStore store;
    ScoreBook book{store};
    std::optional<Game> game{std::in_place, store, world()};

    void restart() { game.emplace(store, world()); }
    [[nodiscard]] Scores classic() const { return book.scores(classic_mode); }
};

} // namespace parlor::test
