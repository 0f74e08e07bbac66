#pragma once

#include "model/password/generation/generator.h"

namespace parlor {

inline constexpr int usual_easy_length = 16;

/// Small letters and digits with no look-alikes, in groups of four. The options' length counts
/// those alone, not what separates them. Throws PasswordError if they cannot meet the policy.
[[nodiscard]] std::unique_ptr<Generator> make_easy_key_generator(const Policy& policy,
                                                                 const GeneratorOptions& options);

/// The policy for a key that no site has to take.
[[nodiscard]] Policy no_policy();

} // namespace parlor
