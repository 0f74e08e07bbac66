#pragma once

#include "model/password/policy/policy.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace parlor {

/// Numbers every stage that a partial string can be at on its way to meeting some requirements.
/// A stage is how many characters each requirement still lacks; at stage 0 all are met.
class Stages {
public:
    /// Throws TooComplex beyond 65,536 stages.
    Stages(CharacterSet alphabet, const std::vector<Requirement>& required);

    [[nodiscard]] std::size_t size() const { return size_; }
    /// The stage of the empty string.
    [[nodiscard]] std::size_t start() const { return size_ - 1; }

    /// The alphabet, in groups of characters that serve exactly the same requirements.
    [[nodiscard]] const std::vector<CharacterSet>& groups() const { return groups_; }
    /// The stage after one more character from a group.
    [[nodiscard]] std::size_t after(std::size_t stage, std::size_t group) const {
        return after_[stage * groups_.size() + group];
    }

private:
    std::size_t size_ = 1;
    std::vector<CharacterSet> groups_;
    std::vector<std::uint16_t> after_;
};

} // namespace parlor
