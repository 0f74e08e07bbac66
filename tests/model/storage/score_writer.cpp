// A copy of Parlor without its windows: score_writer FILE ROUNDS.
// It wins that many rounds, and prints a line after each has been saved.
#include "controller/shell/store_words.h"
#include "model/game/saving/saved_values.h"
#include "model/storage/file_store.h"
#include "tests/support/scripted_world.h"

#include <cstdio>
#include <cstdlib>

int main(int count, char** arguments) try {
    if (count != 3) {
        return 2;
    }
    const auto fail = [](const parlor::StoreTrouble& trouble) {
        std::fputs(parlor::warning_about(trouble).c_str(), stderr);
        std::exit(1);
    };
    parlor::FileStore store(arguments[1], fail, parlor::is_sound_game_value);
    parlor::test::ScriptedWorld script;
    parlor::Game game(store, script.world());
    for (int rounds = std::atoi(arguments[2]); rounds > 0; --rounds) {
        if (!game.is_playing()) {
            game.start();
        }
        game.submit(std::to_string(script.secret));
        std::puts("saved");
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
