#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace parlor::pig_latin {

/// Remembers what short runs of Pig Latin become, and the situation that each leaves.
class BackCache {
public:
    /// So many bytes must be readable at the start of a run.
    static constexpr std::size_t key_size = 24;

    struct Key {
        /// All the bits after the run's end are set, as in no byte of UTF-8.
        std::array<std::uint64_t, 3> run{};
        /// For a run that depends on it: the situation, with `in_situation` added.
        std::uint64_t situation = 0;

        [[nodiscard]] bool operator==(const Key& other) const {
            return ((run[0] ^ other.run[0]) | (run[1] ^ other.run[1]) | (run[2] ^ other.run[2]) |
                    (situation ^ other.situation)) == 0;
        }
    };
    static constexpr std::uint64_t in_situation = 8;

    enum class Kind : std::uint8_t { empty, settled, hands_on, depends, too_long };

    struct alignas(64) Entry {
        Key key;
        /// The situation afterwards; or, if the run depends on the one before, on which bits of it.
        std::uint64_t bits = 0;
        std::array<char, 22> english{};
        std::uint8_t size = 0;
        Kind kind = Kind::empty;
    };

    /// Fills `key` with the bytes before the first space or control character, and counts them. If
    /// there are `key_size`, the key is of no use.
    [[nodiscard]] static std::size_t read_key(const char* text, Key& key) {
        constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
        std::memcpy(key.run.data(), text, key_size);
        if constexpr (std::endian::native != std::endian::little) {
            return key_size;
        }
        std::size_t size = 0;
        std::uint64_t past_end = 0;
        for (std::uint64_t& eight : key.run) {
            const std::uint64_t spaces = ((eight - 0x21 * ones) & ~eight & 0x80 * ones) >> 7;
            const std::uint64_t from_first = spaces | (0 - spaces) | past_end;
            eight |= from_first;
            size += static_cast<std::size_t>(std::countr_zero(from_first)) / 8;
            past_end = 0 - (from_first >> 63);
        }
        return size;
    }

    /// The key's entry, or the empty one that it is to fill. It is valid until the next call.
    [[nodiscard]] Entry& find(const Key& key) {
        if (used_ >= entries_.size() / 2) [[unlikely]] {
            start_again();
        }
        constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t hash = (key.run[0] * golden_ratio + std::rotl(key.run[1], 23) +
                                    std::rotl(key.run[2], 41) + key.situation) *
                                   golden_ratio;
        // A few tries bound the time, whatever the keys; the last one's entry is given up.
        Entry* entry = &entries_[hash >> (64 - index_bits_)];
        for (std::size_t tries = 1; !(entry->key == key); ++tries, ++entry) {
            if (entry->kind == Kind::empty || tries == most_tries) {
                ++used_;
                return *entry = {key};
            }
        }
        return *entry;
    }

private:
    static constexpr std::size_t most_tries = 8;
    static constexpr int most_index_bits = 17;

    /// A short text is spared the making of a large table, and the largest is never emptied.
    void start_again() {
        if (index_bits_ < most_index_bits) {
            index_bits_ = index_bits_ == 0 ? 10 : most_index_bits;
            entries_.assign((std::size_t{1} << index_bits_) + most_tries, {});
        }
        used_ = 0;
    }

    std::vector<Entry> entries_;
    int index_bits_ = 0;
    std::size_t used_ = 0;
};

} // namespace parlor::pig_latin
