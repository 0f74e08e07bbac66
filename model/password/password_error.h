#pragma once

#include "model/password/generation/password_kind.h"
#include "model/password/strength/verdict.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

namespace parlor {

/// Why a text in the rules language cannot be read.
struct RulesFault {
    enum class Kind {
        empty,
        too_long,
        // The rest have a position.
        unknown_rule,
        unknown_class,
        no_colon,
        no_number,
        no_semicolon,
        unclosed_bracket,
        too_many_sets
    };

    Kind kind;
    /// In characters, from 1.
    std::size_t position = 0;
    /// What stands in place of a rule's or a class's name. May be empty.
    std::string found;
};

/// A part of a policy or of the settings that is past its limit, or a name that cannot be saved.
struct LimitFault {
    enum class Kind {
        classes,
        banned_words,
        banned_word,
        known_words,
        saved_policies,
        forbidden_characters,
        excluded_characters,
        separator,
        path,
        chosen_name,
        no_name,
        bad_name,
        built_in_name
    };

    Kind kind;
    long long limit = 0;
    /// Of `built_in_name`.
    std::string name;
};

/// Why no password meets a policy, or none can be generated. Each kind names the fields that it
/// sets. A `rarely_` kind is a rule that too few draws meet.
struct GenerationFault {
    enum class Kind {
        /// text: the system's reason, if it gave one
        no_randomness,
        too_complex,
        /// count: the length that was asked for; least, most
        length_outside_policy,
        /// most
        minimum_above_limit,
        /// least, most
        minimum_above_maximum,
        run_limit_of_zero,
        required_set_empty,
        /// text: the set, in the rules language
        required_set_unusable,
        /// most
        requirements_too_long,
        no_characters,
        /// least: the classes needed; count: those that there is room for
        too_few_classes,
        /// most, verdict
        maximum_too_short,
        /// verdict
        too_short,
        always_common,
        /// count: the characters left to use; least, most
        always_runs,
        /// The same.
        always_runs_or_misses,
        rarely_letter_first,
        /// least
        rarely_enough_classes,
        rarely_unbanned,
        /// verdict
        rarely_good_enough,
        separator_too_long,
        separator_has_control,
        /// text
        separator_refused,

        /// most
        word_count,
        no_words,
        /// count: the words; least
        phrase_too_short,
        /// count: the words; most
        phrase_too_long,
        rarely_valid_phrase,

        /// count: the length with separators; least, most
        key_length,
        no_key_characters,
        /// text: the set, in the rules language
        key_lacks_required,
        rarely_valid_key,

        /// least, most
        pin_length,
        pin_letter_first,
        too_few_digits
    };

    Kind kind;
    /// What could not be made. Empty when no password at all meets the policy.
    std::optional<PasswordKind> making = PasswordKind::password;
    long long count = 0;
    int least = 0;
    int most = 0;
    PasswordVerdict verdict = PasswordVerdict::change;
    std::string text;
};

/// Rules or options that cannot be used, as facts that a controller puts into words. It never holds
/// a password.
class PasswordError : public std::runtime_error {
public:
    using Fault = std::variant<RulesFault, LimitFault, GenerationFault>;

    explicit PasswordError(Fault fault)
        : std::runtime_error("PasswordError"), fault_(std::move(fault)) {}

    [[nodiscard]] const Fault& fault() const { return fault_; }

private:
    Fault fault_;
};

} // namespace parlor
