#include "controller/password/policy_form.h"

#include "controller/password/number_field.h"

#include <algorithm>

namespace parlor {
namespace {

struct FormClass {
    CharacterSet characters;
    std::string name;
};

std::array<FormClass, 4> form_classes() {
    return {{{CharacterSet::upper(), "capital letters"},
             {CharacterSet::lower(), "lowercase letters"},
             {CharacterSet::digit(), "numbers"},
             {CharacterSet::special(), "special characters"}}};
}

/// A limit that no password can reach is none.
std::string write_limit(std::optional<int> limit) {
    return limit >= longest_password ? "" : write_number_field(limit);
}

} // namespace

PolicyForm to_form(const Policy& policy) {
    PolicyForm form{.min_length = std::to_string(policy.min_length),
                    .max_length = write_limit(policy.max_length),
                    .allows_everything = policy.allowed == CharacterSet::unicode(),
                    .max_repeating = write_limit(policy.runs.repeating),
                    .max_sequential = write_limit(policy.runs.sequential)};
    CharacterSet others = policy.allowed & CharacterSet::printable();
    auto* box = form.classes.data();
    for (const FormClass& one : form_classes()) {
        const auto required =
            std::ranges::find(policy.required, one.characters, &Requirement::characters);
        box->required = required == policy.required.end() ? "" : std::to_string(required->count);
        box->allowed = policy.allowed.includes(one.characters);
        others = box->allowed ? others - one.characters : others;
        ++box;
    }
    form.also_allowed = others.characters();
    return form;
}

Policy to_policy(const PolicyForm& form, const Policy& before) {
    Policy policy{
        .min_length = std::max(read_number_field(form.min_length, "Minimum length").value_or(1), 1),
        .max_length =
            read_number_field(form.max_length, "Maximum length").value_or(longest_password),
        .required = before.required,
        .allowed =
            form.allows_everything ? CharacterSet::unicode() : CharacterSet(form.also_allowed),
        .runs = {read_number_field(form.max_repeating, "Most alike in a row"),
                 read_number_field(form.max_sequential, "Most in sequence")}};
    if (!form.allows_everything &&
        !std::ranges::all_of(to_code_points(form.also_allowed), CharacterSet::is_printable)) {
        throw PasswordError("Also allowed takes only ASCII. For more, allow any character.");
    }
    const auto* box = form.classes.data();
    for (const FormClass& one : form_classes()) {
        std::erase_if(policy.required,
                      [&](const Requirement& old) { return old.characters == one.characters; });
        const int count = read_number_field(box->required, "The count of " + one.name).value_or(0);
        if (count > 0 && !box->allowed && !form.allows_everything) {
            throw PasswordError("The policy requires " + one.name + ", so it must allow them.");
        }
        if (count > 0) {
            policy.required.push_back({one.characters, count});
        }
        policy.allowed = box->allowed ? policy.allowed | one.characters : policy.allowed;
        ++box;
    }
    return policy;
}

} // namespace parlor
