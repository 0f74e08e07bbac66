#pragma once

#include "model/pig_latin/dialect.h"
#include "model/storage/settings.h"

namespace parlor::pig_latin {

/// What the translator's window remembers between runs.
struct Options {
    Dialect dialect;
    bool as_you_type = false;
};

/// A missing or unreadable value gives the default.
[[nodiscard]] Options read_options(const Settings& settings);

/// Writes only what differs from `before`, so that another running copy's choices survive.
void write_options(Settings& settings, const Options& before, const Options& after);

} // namespace parlor::pig_latin
