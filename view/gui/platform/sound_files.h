#pragma once

#include "controller/game/sound_player.h"

#include <array>
#include <cstddef>

namespace parlor {

/// The files that resources/sounds/make_sounds.py writes.
[[nodiscard]] inline const char* sound_file(Sound sound) {
    // In the order of Sound.
    constexpr std::array files = {"too_low.wav", "too_high.wav",   "not_a_number.wav",
                                  "win.wav",     "new_record.wav", "loss.wav"};
    return files.at(static_cast<std::size_t>(sound));
}

} // namespace parlor
