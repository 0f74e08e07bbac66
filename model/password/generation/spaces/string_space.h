#pragma once

#include "model/password/generation/random.h"
#include "model/password/password_error.h"

#include <cstddef>
#include <string>

namespace parlor {

/// All the strings that obey some rules. Knowing how many ways there are to finish each partial
/// string lets a space draw one fairly with no retries, however few there are.
class StringSpace {
public:
    virtual ~StringSpace() = default;

    /// How many have this length. Throws TooComplex rather than take long to find out.
    [[nodiscard]] virtual Ways count(std::size_t length) = 0;

    /// Appends one, each equally likely. count(length) must have returned more than 0.
    virtual void draw(std::size_t length, FairRandom& random, std::u32string& text) const = 0;
};

class TooComplex : public PasswordError {
public:
    TooComplex() : PasswordError(GenerationFault{GenerationFault::Kind::too_complex}) {}
};

/// The most counts that one space's table may hold. Each takes 16 bytes.
inline constexpr std::size_t largest_count_table = 4'000'000;

} // namespace parlor
