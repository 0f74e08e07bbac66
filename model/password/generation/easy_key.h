#pragma once

#include "model/password/generation/generator.h"

namespace parlor {

inline constexpr int usual_easy_length = 16;

/// The small letters and digits that the policy allows, without look-alikes.
[[nodiscard]] CharacterSet easy_key_alphabet(const Policy& policy);

/// That alphabet in groups of four. A length does not count what separates them, and `usual_length`
/// is for options that give none. Throws PasswordError if such a key cannot meet the policy.
[[nodiscard]] std::unique_ptr<Generator>
make_easy_key_generator(const Policy& policy, const GeneratorOptions& options, int usual_length);

/// The policy for a key that no site has to take.
[[nodiscard]] Policy no_policy();

} // namespace parlor
