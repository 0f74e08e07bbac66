#pragma once

#include "model/pig_latin/words/dialect.h"
#include "model/storage/settings.h"

#include <array>

namespace parlor::pig_latin {

/// Of the saved words to leave alone, with a space between each two.
inline constexpr std::size_t most_kept_characters = 100'000;

inline constexpr std::array zoom_steps = {80, 100, 125, 150, 200, 250, 300, 400};

/// What the translator's window remembers between runs.
struct Options {
    Dialect dialect;
    bool as_you_type = false;
    /// The size of the text, in per cent. It is one of `zoom_steps`.
    int zoom = 100;
};

/// A missing or unreadable value gives the default.
[[nodiscard]] Options read_options(const Settings& settings);

/// False for a list that is over the limit. One that was saved before there was a limit may stay as
/// long as it is.
[[nodiscard]] bool may_save(const KeptWords& words, const KeptWords& saved);

/// Writes only what differs from `before`, so that another running copy's choices survive.
void write_options(Settings& settings, const Options& before, const Options& after);

} // namespace parlor::pig_latin
