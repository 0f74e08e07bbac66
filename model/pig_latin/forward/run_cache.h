#pragma once

#include "model/pig_latin/forward/fast_path.h"

#include <array>
#include <cstdint>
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
        if (run.size() >= sizeof Entry::key) {
            return nullptr;
        }
        const auto key = padded_run<2>(run);
        Entry& entry = entries_[spread(key[0] + 31 * key[1], index_bits)];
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

    std::vector<Entry> entries_ = std::vector<Entry>(1U << index_bits);
};

} // namespace parlor::pig_latin
