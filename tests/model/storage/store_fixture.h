#pragma once

#include "controller/shell/store_words.h"
#include "model/game/saving/saved_values.h"
#include "model/storage/file_store.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/scripted_world.h"

namespace parlor::test {

struct StoreFixture : ScriptedWorld {
    ScratchFolder folder;
    std::filesystem::path file = folder / "parlor/parlor.ini";
    std::vector<std::string> reports;

    /// As a newly started copy of Parlor would.
    [[nodiscard]] FileStore open() {
        return {file,
                [this](const StoreTrouble& trouble) { reports.push_back(warning_about(trouble)); },
                is_sound_game_value};
    }

    [[nodiscard]] Scores saved_scores(Difficulty difficulty = Difficulty::classic) {
        FileStore store = open();
        return ScoreBook(store).scores({GameKind::classic, difficulty});
    }
};

} // namespace parlor::test
