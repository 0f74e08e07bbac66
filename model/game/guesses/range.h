#pragma once

namespace parlor {

/// The whole numbers from `low` to `high`, both included.
struct Range {
    int low;
    int high;

    [[nodiscard]] int size() const { return high < low ? 0 : high - low + 1; }
    [[nodiscard]] bool contains(int number) const { return low <= number && number <= high; }
    /// The best guess: whatever the answer, it leaves half of the numbers at most.
    [[nodiscard]] int middle() const { return low + size() / 2; }

    bool operator==(const Range&) const = default;
};

} // namespace parlor
