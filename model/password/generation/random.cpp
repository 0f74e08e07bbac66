#include "model/password/generation/random.h"

#include <numeric>
#include <random>

namespace parlor {

std::size_t FairRandom::below(std::size_t bound) {
    constexpr std::size_t range = 65'536;
    for (;;) {
        const std::size_t high = next_byte();
        const std::size_t value = high << 8U | next_byte();
        // The last, incomplete round of choices would favour the low ones.
        if (value < range - range % bound) {
            return value % bound;
        }
    }
}

void FairRandom::fill(std::span<char32_t> text, std::string_view alphabet) {
    // Lemire's method: scaling a byte needs no division. The bytes that would favour some
    // characters are written over, which needs no branch.
    const std::size_t surplus = 256 % alphabet.size();
    for (std::size_t filled = 0; filled < text.size();) {
        const std::size_t scaled = next_byte() * alphabet.size();
        text[filled] = static_cast<char32_t>(alphabet[scaled / 256]);
        filled += scaled % 256 >= surplus ? 1 : 0;
    }
}

std::size_t FairRandom::weighted(std::span<const Ways> weights) {
    std::uint64_t bits = 0;
    for (int byte = 0; byte < 8; ++byte) {
        bits = bits << 8U | next_byte();
    }
    const Ways total = std::accumulate(weights.begin(), weights.end(), Ways{0});
    Ways point = static_cast<Ways>(bits) * 0x1p-64L * total;
    // Rounding may carry the point past the end, but never onto a choice without weight.
    std::size_t choice = 0;
    for (std::size_t index = 0; index < weights.size() && point >= 0; ++index) {
        if (weights[index] > 0) {
            choice = index;
            point -= weights[index];
        }
    }
    return choice;
}

FairRandom::Source seeded_random(std::uint64_t seed) {
    return [engine = std::mt19937_64(seed)](std::span<std::uint8_t> bytes) mutable {
        std::uint64_t bits = 0;
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            bits = index % 8 == 0 ? engine() : bits >> 8U;
            bytes[index] = static_cast<std::uint8_t>(bits);
        }
    };
}

} // namespace parlor
