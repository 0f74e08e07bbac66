#include "model/game/saving/saved_scores.h"
#include "model/game/saving/saved_values.h"
#include "model/storage/memory_store.h"
#include "model/storage/settings_file.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/support/scripted_world.h"

using namespace parlor;
using test::require;

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const SettingsFile file = parse_settings({data, size});
    const SettingsFile again = parse_settings(print_settings(file));
    require(!again.damaged, "what Parlor writes is sound");
    require(again.settings == file.settings, "all that was read is written");

    MemoryStore store;
    store.update([&](Settings& settings) { settings = file.settings; });
    test::ScriptedWorld script{.secret = 7};
    Game game(store, script.world());
    test::win_in(game, 1);
    const Scores scores = game.scores();
    require(scores.top_ten.at(0).attempts == 1, "whatever was saved, a win can be recorded");
    require(scores.wins() <= scores.played, "the win rate is 100% at most");
    return 0;
}
