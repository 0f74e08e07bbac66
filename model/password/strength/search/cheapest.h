#pragma once

#include "model/password/strength/search/search.h"

namespace parlor {

/// Covers the text with candidates and with runs of random characters, for the fewest bits.
[[nodiscard]] PieceGuess choose_cheapest(const Search& search);

} // namespace parlor
