#pragma once

#include "controller/game/sound_player.h"
#include "controller/shell/clipboard.h"
#include "controller/shell/command.h"
#include "model/storage/store.h"

class wxFrame;

namespace parlor {

/// What one window may do to the others.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Opens the window, or raises it if it is open.
    virtual void open(WindowId window) = 0;
    virtual void quit() = 0;
};

/// What `main` hands to every window. All of it outlives them.
struct Services {
    Store& store;
    Clipboard& clipboard;
    SoundPlayer& sounds;
    Navigator& navigator;
};

// Each is defined beside its frame. A frame deletes itself when it is closed.
[[nodiscard]] wxFrame* make_home_frame(const Services& services);
[[nodiscard]] wxFrame* make_game_frame(const Services& services);
[[nodiscard]] wxFrame* make_translator_frame(const Services& services);
[[nodiscard]] wxFrame* make_password_frame(const Services& services);

} // namespace parlor
