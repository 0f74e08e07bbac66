#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string_view>

namespace parlor {

/// A number of passwords. There are 2^6712 of the longest kind, and 1024! is 2^8769.
using Ways = long double;
static_assert(std::numeric_limits<Ways>::max_exponent > 8769);

/// Fair choices from a source of random bytes.
class FairRandom {
public:
    using Source = std::function<void(std::span<std::uint8_t>)>;

    explicit FairRandom(Source source) : source_(std::move(source)) {}
    /// A copy would repeat the bytes that this one has in hand.
    FairRandom(const FairRandom&) = delete;
    FairRandom& operator=(const FairRandom&) = delete;

    /// 0 to `bound` - 1, each equally likely. `bound` is 1 to 65,536.
    [[nodiscard]] std::size_t below(std::size_t bound);

    /// Sets each character of `text` to one of `alphabet`, which has 1 to 256.
    void fill(std::span<char32_t> text, std::string_view alphabet);

    /// An index, with a chance in proportion to its weight. Some weight must be positive.
    [[nodiscard]] std::size_t weighted(std::span<const Ways> weights);

private:
    std::uint8_t next_byte() {
        if (used_ == bytes_.size()) {
            source_(bytes_);
            used_ = 0;
        }
        return bytes_[used_++];
    }

    Source source_;
    std::array<std::uint8_t, 4096> bytes_{};
    std::size_t used_ = bytes_.size();
};

/// The operating system's secure generator. Throws PasswordError if it fails.
void system_random(std::span<std::uint8_t> bytes);

/// The same bytes for the same seed: for measuring, never for a secret.
[[nodiscard]] FairRandom::Source seeded_random(std::uint64_t seed);

} // namespace parlor
