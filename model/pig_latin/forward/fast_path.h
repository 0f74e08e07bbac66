#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

// What slows a loop over letters is the processor guessing wrongly where each word ends. So the
// fast paths sort 64 bytes at once into bit masks, find words by counting bits, and copy a fixed
// 16 bytes where they need fewer: the next copy overwrites the excess.
namespace parlor::pig_latin {

inline constexpr unsigned window_size = 64;
inline constexpr unsigned copy_size = 16;

inline unsigned lowest_bit(std::uint64_t mask) {
    return static_cast<unsigned>(std::countr_zero(mask));
}

inline constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;

/// A place in a table of 2 to the power of `bits`.
inline std::size_t spread(std::uint64_t key, int bits) {
    return static_cast<std::size_t>(key * golden_ratio >> (64 - bits));
}

/// Copies white space and punctuation, of which there is seldom much.
inline char* copy_gap(const char* gap, unsigned size, char* out) {
    std::memcpy(out, gap, copy_size);
    for (unsigned done = copy_size; done < size; done += copy_size) {
        std::memcpy(out + done, gap + done, copy_size);
    }
    return out + size;
}

/// A short run as a cache's key: all the bits after its end are set, as in no byte of UTF-8. The
/// key's size must be readable.
template <std::size_t Size>
std::array<std::uint64_t, Size> padded_run(std::string_view run) {
    static constexpr auto padding = [] {
        std::array<std::uint8_t, 2 * 8 * Size> bytes{};
        std::fill(bytes.begin() + 8 * Size, bytes.end(), 0xFF);
        return bytes;
    }();
    std::array<std::uint64_t, Size> key{};
#pragma GCC unroll 4
    for (std::size_t index = 0; index < Size; ++index) {
        std::uint64_t after = 0;
        std::memcpy(&key[index], run.data() + 8 * index, 8);
        std::memcpy(&after, padding.data() + 8 * (Size + index) - run.size(), 8);
        key[index] |= after;
    }
    return key;
}

} // namespace parlor::pig_latin
