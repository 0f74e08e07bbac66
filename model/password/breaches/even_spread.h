#pragma once

#include "model/password/breaches/breach_line.h"

// Hashes are spread evenly, and so are those of any passwords picked from a list. A stretch with
// none in it therefore shows where a download was cut.
namespace parlor {

/// Where a hash stands among all possible ones, from 0 to 1.
[[nodiscard]] double place_of(const HashDigits& hash);

/// Whether a whole list of this many hashes has under one chance in 10^12 of leaving, anywhere,
/// a gap that takes this share of all possible ones.
[[nodiscard]] bool is_too_wide(double gap, double hashes);

} // namespace parlor
