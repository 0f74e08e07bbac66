#pragma once

#include "model/password/generation/spaces/stages.h"
#include "model/password/generation/spaces/string_space.h"

#include <vector>

namespace parlor {

/// The strings that meet some requirements, which may overlap. Its table doubles with each
/// requirement, so MixedSpace gives it only those that must be counted together.
class RequiredSpace final : public StringSpace {
public:
    RequiredSpace(CharacterSet alphabet, const std::vector<Requirement>& required);

    Ways count(std::size_t length) override;
    void draw(std::size_t length, FairRandom& random, std::u32string& text) const override;

private:
    /// The ways to add a character from `group` and then `left` more.
    [[nodiscard]] Ways ways_through(std::size_t stage, std::size_t group, std::size_t left) const;

    Stages stages_;
    std::vector<std::string> groups_;
    /// ways_[left][stage]: the ways to finish from that stage with so many characters left.
    std::vector<std::vector<Ways>> ways_;
};

} // namespace parlor
