#pragma once

#include "model/password/generation/pin.h"
#include "model/password/strength/verdict.h"

namespace parlor {

/// A password, with all that is known of it.
struct PasswordEntry {
    struct Origin {
        PasswordKind kind;
        Entropy entropy;
    };

    std::string text;
    /// Set from when it is generated until it is edited.
    std::optional<Origin> generated;
    Strength strength;
    /// Empty until breaches are checked.
    std::optional<std::uint64_t> times_breached;
    /// For digits that a card or a phone would take.
    std::optional<PinJudgement> as_pin;

    [[nodiscard]] bool is_pin() const { return generated && generated->kind == PasswordKind::pin; }
    /// A card or a router has no policy.
    [[nodiscard]] bool is_held_to_policy() const {
        return !is_pin() && !(generated && generated->kind == PasswordKind::easy);
    }
    /// Of anything but a PIN.
    [[nodiscard]] Judgement judgement() const {
        return generated ? judge_generated(generated->entropy.bits, times_breached)
                         : judge(strength, times_breached);
    }
};

} // namespace parlor
