#pragma once

#include "model/password/generation/password_kind.h"
#include "model/password/generation/random.h"
#include "model/password/policy/policy.h"

#include <memory>
#include <optional>
#include <string>

namespace parlor {

inline constexpr int usual_generated_length = 20;
inline constexpr int usual_passphrase_words = 6;
inline constexpr int most_passphrase_words = 100;
inline constexpr std::string_view lookalikes = "0Oo1Il|";

struct GeneratorOptions {
    /// Unset: the kind's usual, or the nearest that the policy allows. Not used by a passphrase.
    std::optional<int> length;
    std::string excluded;
    bool no_lookalikes = false;
    /// For a passphrase. Setting it makes a `password` one too.
    std::optional<int> words;
    /// Unset: a hyphen, or another mark that the policy allows.
    std::optional<std::string> separator;
    PasswordKind kind = PasswordKind::password;
    /// So that no program takes it for an option, a number or a formula.
    bool letter_first = false;
    /// What a password with no `length` aims at. One that would have to be changed at once, being
    /// made of very few different characters, is longer.
    int usual_length = usual_generated_length;

    bool operator==(const GeneratorOptions&) const = default;
};

/// log2 of how many passwords a generator can make.
struct Entropy {
    double bits = 0;
    /// Otherwise it was measured, to within 0.1 bit.
    bool exact = true;
};

/// Makes passwords that meet a policy, each equally likely.
class Generator {
public:
    virtual ~Generator() = default;

    [[nodiscard]] virtual std::string generate(FairRandom& random) const = 0;
    [[nodiscard]] virtual Entropy entropy() const = 0;
};

/// Throws PasswordError, with the reason, when nothing meets both the policy and the options.
/// A PIN ignores the policy.
[[nodiscard]] std::unique_ptr<Generator> make_generator(const Policy& policy,
                                                        const GeneratorOptions& options);

/// Throws PasswordError, with the reason, when no password at all meets the policy.
void require_possible(const Policy& policy);

} // namespace parlor
