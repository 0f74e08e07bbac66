#pragma once

#include "model/pig_latin/dialect.h"
#include "model/storage/settings.h"

namespace parlor::pig_latin {

/// Of the saved words to leave alone, with a space between each two.
inline constexpr std::size_t most_kept_characters = 100'000;

/// What the translator's window remembers between runs.
struct Options {
    Dialect dialect;
    bool as_you_type = false;
};

/// A missing or unreadable value gives the default.
[[nodiscard]] Options read_options(const Settings& settings);

/// False for a list that is over the limit. One that was saved before there was a limit may stay as
/// long as it is.
[[nodiscard]] bool may_save(const KeptWords& words, const KeptWords& saved);

/// Writes only what differs from `before`, so that another running copy's choices survive.
void write_options(Settings& settings, const Options& before, const Options& after);

} // namespace parlor::pig_latin
