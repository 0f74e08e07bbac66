#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// Remembers the translations of short runs, since a book repeats don’t, I’m and CHAPTER.
class RunCache {
public:
    struct Entry {
        std::array<std::uint64_t, 2> key{};
        std::array<char, 31> translation{};
        std::uint8_t size = 0;
    };

    /// Null if the run or its translation is too long to keep. Otherwise `translate` is called
    /// only if the run is not remembered. The run must not be empty, and 16 bytes must be readable.
    template <typename Translate>
    [[nodiscard]] const Entry* find(std::string_view run, Translate translate) {
        std::array<std::uint64_t, 2> key{};
        if (run.size() >= sizeof key) {
            return nullptr;
        }
        // The key is the run with all the bits of the bytes after it set, as in no byte of UTF-8.
        std::array<std::uint64_t, 2> after{};
        std::memcpy(key.data(), run.data(), sizeof key);
        std::memcpy(after.data(), padding.data() + sizeof key - run.size(), sizeof key);
        key = {key[0] | after[0], key[1] | after[1]};

        constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
        Entry& entry = entries_[(key[0] + 31 * key[1]) * golden_ratio >> (64 - index_bits)];
        if (entry.key[0] != key[0] || entry.key[1] != key[1]) {
            const std::string_view translation = translate(run);
            if (translation.size() > entry.translation.size()) {
                return nullptr;
            }
            entry.key = key;
            entry.size = static_cast<std::uint8_t>(
                translation.copy(entry.translation.data(), translation.size()));
        }
        return &entry;
    }

private:
    static constexpr int index_bits = 13;
    static constexpr std::array<std::uint8_t, 32> padding = [] {
        std::array<std::uint8_t, 32> bytes{};
        for (std::size_t index = 16; index < bytes.size(); ++index) {
            bytes[index] = 0xFF;
        }
        return bytes;
    }();

    std::vector<Entry> entries_ = std::vector<Entry>(1U << index_bits);
};

} // namespace parlor::pig_latin
