#pragma once

#include "model/password/strength/verdict.h"

#include <span>
#include <string>

// What the window and the command line say about a verdict.
namespace parlor::password {

/// "guessed in 3 hours"
[[nodiscard]] std::string describe_time_to_guess(double seconds);

/// That time, and which guesser it and the verdict are about.
[[nodiscard]] std::string describe_guessing(const Judgement& judgement);
/// "a German word", "a name spaced out"
[[nodiscard]] std::string describe_piece(const Piece& piece);

/// "a name + a year + a common ending", which quotes nothing of the password.
[[nodiscard]] std::string describe_pieces(std::span<const Piece> pieces);

/// "3 more pieces"
[[nodiscard]] std::string describe_more_pieces(std::size_t count);

/// One sentence.
[[nodiscard]] std::string describe_advice(Advice advice);

} // namespace parlor::password
