#include "controller/shell/passwords/fault_words.h"

#include "controller/shell/language/text.h"
#include "model/password/policy/rules_language.h"

namespace parlor::password_words {
namespace {

constexpr auto example_rules = "minlength: 8; required: digit; allowed: lower;";

/// Empty for a fault that has no position.
std::string mistake_of(const RulesFault& fault) {
    using enum RulesFault::Kind;
    const std::string found = fmt::format("{:.30}", fault.found);
    switch (fault.kind) {
    case empty:
    case too_long:
        break;
    case unknown_rule:
        // TRANSLATORS: The names are keywords, and stay as they are.
        return found.empty()
                   ? tr("expected minlength, maxlength, required, allowed, max-consecutive, "
                        "max-repeating or max-sequential")
                   : N_("expected minlength, maxlength, required, allowed, max-consecutive, "
                        "max-repeating or max-sequential, not \"{found}\"")("found"_a = found);
    case unknown_class:
        // TRANSLATORS: The names are keywords, and stay as they are.
        return found.empty() ? tr("expected upper, lower, digit, special, ascii-printable, unicode "
                                  "or [characters]")
                             : N_("expected upper, lower, digit, special, ascii-printable, unicode "
                                  "or [characters], not \"{found}\"")("found"_a = found);
    case no_colon:
        return tr("expected \":\" after the rule's name");
    case no_number:
        return tr("expected a whole number");
    case no_semicolon:
        return tr("expected \";\" to end the rule");
    case unclosed_bracket:
        return tr("this \"[\" has no \"]\"");
    case too_many_sets:
        return NN_("the limit is {count} different required set",
                   "the limit is {count} different required sets")(most_required_sets);
    }
    return {};
}

} // namespace

std::string describe(const RulesFault& fault) {
    if (fault.kind == RulesFault::Kind::empty) {
        return N_("The rules are empty. Rules look like \"{example}\".")("example"_a =
                                                                             example_rules);
    }
    if (fault.kind == RulesFault::Kind::too_long) {
        return NN_("The rules are over the limit of {count} character.",
                   "The rules are over the limit of {count} characters.")(longest_rules);
    }
    return N_("The rules have a mistake at position {position}: {cause}.")(
        "position"_a = fault.position, "cause"_a = mistake_of(fault));
}

std::string describe(const LimitFault& fault) {
    using enum LimitFault::Kind;
    const long long limit = fault.limit;
    switch (fault.kind) {
    case classes:
        return NN_("A policy can ask for 0 to {count} class.",
                   "A policy can ask for 0 to {count} classes.")(limit);
    case banned_words:
        return NN_("A policy can ban up to {count} word.",
                   "A policy can ban up to {count} words.")(limit);
    case banned_word:
        return NN_("A banned word can have up to {count} character.",
                   "A banned word can have up to {count} characters.")(limit);
    case known_words:
        return tr("There are too many known or banned words to search for.");
    case saved_policies:
        return NN_("The limit is {count} saved policy. Delete one first.",
                   "The limit is {count} saved policies. Delete one first.")(limit);
    case forbidden_characters:
        return NN_("The list of forbidden characters is over the limit of {count} character.",
                   "The list of forbidden characters is over the limit of {count} characters.")(
            limit);
    case excluded_characters:
        return NN_("The list of excluded characters is over the limit of {count} character.",
                   "The list of excluded characters is over the limit of {count} characters.")(
            limit);
    case separator:
        return NN_("The separator is over the limit of {count} character.",
                   "The separator is over the limit of {count} characters.")(limit);
    case path:
        return NN_("The path is over the limit of {count} character.",
                   "The path is over the limit of {count} characters.")(limit);
    case chosen_name:
        return NN_("The policy's name is over the limit of {count} character.",
                   "The policy's name is over the limit of {count} characters.")(limit);
    case no_name:
        return tr("Give the policy a name.");
    case bad_name:
        return NN_("A policy's name is one line of up to {count} character.",
                   "A policy's name is one line of up to {count} characters.")(limit);
    case built_in_name:
        return N_("\"{name}\" is the name of a built-in policy. Choose another.")("name"_a =
                                                                                      fault.name);
    }
    return {};
}

std::string cause_in_file(const PasswordError& error) {
    // The only limits that reading a file leaves to the policy are the two on banned words.
    if (const auto* limit = std::get_if<LimitFault>(&error.fault())) {
        return limit->kind == LimitFault::Kind::banned_words
                   ? NN_("a policy can ban up to {count} word",
                         "a policy can ban up to {count} words")(limit->limit)
                   : NN_("a banned word can have up to {count} character",
                         "a banned word can have up to {count} characters")(limit->limit);
    }
    const auto& fault = std::get<RulesFault>(error.fault());
    if (fault.kind == RulesFault::Kind::empty) {
        return N_("the rules are empty. Rules look like \"{example}\"")("example"_a =
                                                                            example_rules);
    }
    if (fault.kind == RulesFault::Kind::too_long) {
        return NN_("the rules are over the limit of {count} character",
                   "the rules are over the limit of {count} characters")(longest_rules);
    }
    return N_("the rules have a mistake at position {position}: {cause}")(
        "position"_a = fault.position, "cause"_a = mistake_of(fault));
}

} // namespace parlor::password_words
