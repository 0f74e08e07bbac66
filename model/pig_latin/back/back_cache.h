#pragma once

#include "model/pig_latin/back/situation.h"
#include "model/pig_latin/forward/fast_path.h"

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// Remembers what short runs of Pig Latin become, and the situation that each leaves.
class BackCache {
public:
    /// So many bytes must be readable at the start of a run.
    static constexpr std::size_t key_size = 24;

    using Bytes = std::array<std::uint64_t, key_size / 8>;

    struct Key {
        Bytes run{};
        /// The situation's language. For a run that depends on more: that too, and `in_situation`.
        std::uint64_t situation = 0;

        [[nodiscard]] bool operator==(const Key& other) const {
            return ((run[0] ^ other.run[0]) | (run[1] ^ other.run[1]) | (run[2] ^ other.run[2]) |
                    (situation ^ other.situation)) == 0;
        }
    };
    static constexpr std::uint64_t in_situation = 8;

    enum class Kind : std::uint8_t { settled, hands_on, empty, depends, too_long };

    struct alignas(64) Entry {
        Key key;
        /// The situation afterwards; or, if the run depends on the one before, on which bits of it.
        std::uint64_t bits = 0;
        std::array<char, 22> english{};
        std::uint8_t size = 0;
        Kind kind = Kind::empty;

        [[nodiscard]] bool is_ready() const { return kind < Kind::empty; }
    };

    /// A run of `key_size` bytes or more gets a key that no entry has.
    [[nodiscard]] static Key key_of(std::string_view run) {
        return {padded_run<key_size / 8>({run.data(), std::min(run.size(), key_size)})};
    }

    /// Call it first, and then now and again; it may move the entries. A short text is spared the
    /// making of a large table.
    void make_room() {
        if (index_bits_ < most_index_bits && used_ >= entries_.size() / 2) {
            index_bits_ = index_bits_ == 0 ? 10 : most_index_bits;
            entries_.assign((std::size_t{1} << index_bits_) + most_tries, {});
        }
    }

    /// Where `find` will look first.
    [[nodiscard]] const Entry* first_try(const Key& key) const { return &entries_[place_of(key)]; }

    /// The key's entry, or the empty one that it is to fill. It is valid until the next call.
    [[nodiscard]] Entry& find(const Key& key) {
        // A few tries bound the time, whatever the keys; the last one's entry is given up.
        Entry* entry = &entries_[place_of(key)];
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

    /// Without the language, so that it is known before the words in front are read.
    [[nodiscard]] std::size_t place_of(const Key& key) const {
        return spread(key.run[0] * golden_ratio + std::rotl(key.run[1], 23) +
                          std::rotl(key.run[2], 41) + (key.situation & ~Situation::language_bits),
                      index_bits_);
    }

    int index_bits_ = 0;
    std::vector<Entry> entries_;
    std::size_t used_ = 0;
};

} // namespace parlor::pig_latin
