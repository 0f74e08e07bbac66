#pragma once

#include "model/password/generation/generator.h"
#include "model/password/strength/verdict.h"

namespace parlor {

inline constexpr int shortest_pin = 4;
inline constexpr int usual_pin_length = 6;
inline constexpr int longest_pin = 32;
/// A PIN is for a card or a device that locks after about this many wrong tries.
inline constexpr int pin_tries = 10;

/// Whether the digits are a run, a repeat, a date or lines of the keypad.
[[nodiscard]] bool is_guessable_pin(std::u32string_view digits);

/// Throws PasswordError for a bad length, or too few digits left to use.
[[nodiscard]] std::unique_ptr<Generator> make_pin_generator(CharacterSet digits, int length);

struct PinJudgement {
    PasswordVerdict verdict = PasswordVerdict::weak;
    /// `pin_tries` find it once in this many times.
    double odds = 1;
};

/// Fair from odds of 1 in 500, which four digits give, and Strong from 1 in 50,000, which six do.
[[nodiscard]] PinJudgement judge_pin(double entropy_bits);
/// As if the digits had been generated, or Weak with odds of 1 if they never would be. Empty if the
/// text is no PIN.
[[nodiscard]] std::optional<PinJudgement> judge_typed_pin(std::string_view text);

} // namespace parlor
