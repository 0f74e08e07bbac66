#pragma once

#include "model/password/generation/generator.h"
#include "model/password/generation/spaces/string_space.h"

namespace parlor {

/// Draws strings fairly from a space that holds every valid password, and keeps the first valid
/// one. That is fair for any such space, so the generator picks one that is quick.
class CharacterGenerator final : public Generator {
public:
    /// The length is `wanted_length`, or the nearest at which the policy can be met.
    /// Every required set must overlap `alphabet`.
    CharacterGenerator(Policy policy, CharacterSet alphabet, int wanted_length);

    [[nodiscard]] std::string generate(FairRandom& random) const override;
    [[nodiscard]] Entropy entropy() const override { return entropy_; }

private:
    /// Takes `space` and the best length in it. False when it has no string of an allowed length.
    bool adopt(std::unique_ptr<StringSpace> space);
    /// Corrects the entropy for the strings that are thrown away. False when nearly all are.
    bool measure_losses();
    void settle_for_wider_space(CharacterSet alphabet);
    [[noreturn]] void refuse(CharacterSet alphabet) const;
    /// True when the string drawn into `text` is valid.
    bool attempt(FairRandom& random, std::u32string& text) const;

    Policy policy_;
    std::string alphabet_;
    int wanted_length_;
    /// Null for the space of all strings over the alphabet.
    std::unique_ptr<StringSpace> space_;
    std::size_t length_ = 0;
    Entropy entropy_;
};

} // namespace parlor
