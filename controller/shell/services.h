#pragma once

#include "controller/shell/clipboard.h"
#include "controller/shell/prompts.h"
#include "controller/shell/sound_player.h"
#include "model/storage/store.h"

namespace parlor {

/// What every tool's controller is handed beside its view. All of it outlives the controller.
struct Services {
    Store& store;
    Clipboard& clipboard;
    SoundPlayer& sounds;
    Prompts& prompts;
};

} // namespace parlor
