#pragma once

#include "model/password/generation/generator.h"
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

    [[nodiscard]] bool is_pin() const { return generated && generated->kind == PasswordKind::pin; }
    /// Of anything but a PIN.
    [[nodiscard]] Judgement judgement() const {
        return generated ? judge_generated(generated->entropy.bits, times_breached)
                         : judge(strength, times_breached);
    }
};

} // namespace parlor
