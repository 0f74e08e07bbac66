#pragma once

#include "model/game/round.h"

// The phrases that more than one of the game's controllers use.
namespace parlor {

[[nodiscard]] std::string verdict_words(Verdict verdict);
/// With an arrow that points to where the number is: "▲ Too Low".
[[nodiscard]] std::string marked_verdict(Verdict verdict);
[[nodiscard]] std::string guess_words(Guess guess);
/// "250  ▲ Too Low"
[[nodiscard]] std::string attempt_words(const Attempt& attempt);
/// "0 to 999"
[[nodiscard]] std::string range_words(Range range);
/// "50%", but never "0%" for some or "100%" for not quite all.
[[nodiscard]] std::string percentage(int part, int whole);

} // namespace parlor
