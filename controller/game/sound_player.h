#pragma once

namespace parlor {

enum class Sound { too_low, too_high, not_a_number, win, new_record, loss };

class SoundPlayer {
public:
    virtual ~SoundPlayer() = default;

    /// Returns at once. Where there is no audio, nothing happens.
    virtual void play(Sound sound) = 0;
};

} // namespace parlor
