#include "controller/password/policy_form.h"

#include "controller/password/number_field.h"

#include <algorithm>

namespace parlor::password {
namespace {

std::array<CharacterSet, 4> form_classes() {
    return {CharacterSet::upper(), CharacterSet::lower(), CharacterSet::digit(),
            CharacterSet::special()};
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
    for (const CharacterSet one : form_classes()) {
        const auto required = std::ranges::find(policy.required, one, &Requirement::characters);
        box->required = required == policy.required.end() ? "" : std::to_string(required->count);
        box->allowed = policy.allowed.includes(one);
        others = box->allowed ? others - one : others;
        ++box;
    }
    form.also_allowed = others.characters();
    return form;
}

Policy to_policy(const PolicyForm& form, const Policy& before) {
    namespace said = words::policies;
    Policy policy{
        .min_length = std::max(read_number_field(form.min_length, said::min_length).value_or(1), 1),
        .max_length =
            read_number_field(form.max_length, said::max_length).value_or(longest_password),
        .required = before.required,
        .allowed =
            form.allows_everything ? CharacterSet::unicode() : CharacterSet(form.also_allowed),
        .runs = {read_number_field(form.max_repeating, said::max_repeating),
                 read_number_field(form.max_sequential, said::max_sequential)}};
    if (!form.allows_everything &&
        !std::ranges::all_of(to_code_points(form.also_allowed), CharacterSet::is_printable)) {
        throw PasswordError(said::only_ascii);
    }
    const auto* box = form.classes.data();
    const auto* named = said::classes.data();
    for (const CharacterSet one : form_classes()) {
        std::erase_if(policy.required,
                      [&](const Requirement& old) { return old.characters == one; });
        const int count = read_number_field(box->required, named->count_in_errors).value_or(0);
        if (count > 0 && !box->allowed && !form.allows_everything) {
            throw PasswordError(named->must_be_allowed);
        }
        if (count > 0) {
            policy.required.push_back({one, count});
        }
        policy.allowed = box->allowed ? policy.allowed | one : policy.allowed;
        ++box;
        ++named;
    }
    return policy;
}

} // namespace parlor::password
