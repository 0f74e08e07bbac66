#pragma once

#include "model/password/generation/spaces/required_space.h"

#include <vector>

namespace parlor {

/// The strings that meet any number of requirements. The alphabet falls into parts that share no
/// requirement; a string is a shuffle of one piece from each part, so parts are counted apart.
class MixedSpace final : public StringSpace {
public:
    MixedSpace(CharacterSet alphabet, const std::vector<Requirement>& required);

    Ways count(std::size_t length) override;
    void draw(std::size_t length, FairRandom& random, std::u32string& text) const override;

private:
    /// Both tables are by length, and divided by its factorial. That takes the order of the
    /// characters out, so that the ways of two parts simply multiply.
    struct Part {
        RequiredSpace space;
        std::vector<Ways> alone;
        std::vector<Ways> with_earlier_parts;
    };

    /// The ways to fill `length` from the parts up to `part`, when that one gives `share`.
    [[nodiscard]] Ways ways_with_share(std::size_t part, std::size_t share,
                                       std::size_t length) const;

    std::vector<Part> parts_;
    std::vector<Ways> factorials_;
};

} // namespace parlor
