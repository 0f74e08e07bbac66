#pragma once

#include "model/password/generation/generator.h"

namespace parlor {

/// Any `length` characters of an alphabet, with a separator after every fourth.
class GroupedGenerator final : public Generator {
public:
    static constexpr int group_size = 4;

    /// The alphabet has at least one character.
    GroupedGenerator(CharacterSet alphabet, int length, std::string separator);

    [[nodiscard]] std::string generate(FairRandom& random) const override;
    [[nodiscard]] Entropy entropy() const override;

private:
    std::string alphabet_;
    int length_;
    std::string separator_;
};

} // namespace parlor
