#pragma once

#include <string>

namespace parlor {

class SoundPlayer {
public:
    virtual ~SoundPlayer() = default;

    /// Plays one of the files that resources/sounds/make_sounds.py writes, and returns at once.
    /// Where there is no audio, nothing happens.
    virtual void play(const std::string& file) = 0;
};

} // namespace parlor
