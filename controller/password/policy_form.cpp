#include "controller/password/policy_form.h"

#include "controller/password/number_field.h"
#include "model/password/policy/rules_language.h"

#include <algorithm>

namespace parlor::password {
namespace {

std::array<CharacterSet, 4> form_classes() {
    return {CharacterSet::upper(), CharacterSet::lower(), CharacterSet::digit(),
            CharacterSet::special()};
}

/// The first required set that is a handful of characters, which `one_of` can show.
std::vector<Requirement>::const_iterator find_one_of(const std::vector<Requirement>& required) {
    return std::ranges::find_if(required, [](const Requirement& one) {
        return one.count == 1 && std::ranges::none_of(form_classes(), [&](CharacterSet whole) {
                   return one.characters.includes(whole);
               });
    });
}

CharacterSet read_characters(const std::string& typed, Text label) {
    if (!std::ranges::all_of(to_code_points(typed), CharacterSet::is_printable)) {
        throw FormError(words::policies::only_ascii("box"_a = plain_label(label())));
    }
    return CharacterSet(typed);
}

/// A limit that no password can reach is none.
std::string write_limit(std::optional<int> limit) {
    return limit >= longest_password ? "" : write_number_field(limit);
}

} // namespace

CompanyForm to_company_form(const CompanyRules& rules) {
    return {rules.min_classes > 0 ? std::to_string(rules.min_classes) : "",
            write_banned_words(rules.banned_words), static_cast<std::size_t>(rules.lowest_verdict)};
}

CompanyRules to_company_rules(const CompanyForm& form) {
    const std::optional<int> classes = read_typed_count(form.min_classes);
    if (classes > class_count || (!classes && !trim_white_space(form.min_classes).empty())) {
        throw FormError(words::not_a_count("box"_a = plain_label(words::policies::min_classes()),
                                           "limit"_a = class_count));
    }
    return {classes.value_or(0), read_banned_words(form.banned_words),
            static_cast<PasswordVerdict>(form.lowest_verdict)};
}

std::vector<Requirement> required_without_box(const Policy& policy) {
    std::vector<Requirement> others = policy.required;
    if (const auto in_box = find_one_of(others); in_box != others.end()) {
        others.erase(in_box);
    }
    std::erase_if(others, [](const Requirement& one) {
        return std::ranges::count(form_classes(), one.characters) > 0;
    });
    return others;
}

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
    if (const auto in_box = find_one_of(policy.required); in_box != policy.required.end()) {
        form.one_of = in_box->characters.characters();
        others = others - in_box->characters;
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
        .required = required_without_box(before),
        .allowed = form.allows_everything ? CharacterSet::unicode()
                                          : read_characters(form.also_allowed, said::also_allowed),
        .runs = {read_number_field(form.max_repeating, said::max_repeating),
                 read_number_field(form.max_sequential, said::max_sequential)}};
    if (const CharacterSet needed = read_characters(form.one_of, said::one_of); !needed.empty()) {
        policy.required.insert(policy.required.begin(), {needed, 1});
        policy.allowed = policy.allowed | needed;
    }
    const auto* box = form.classes.data();
    const auto* named = said::classes.data();
    for (const CharacterSet one : form_classes()) {
        const int count = read_number_field(box->required, named->count_in_errors).value_or(0);
        if (count > 0 && !box->allowed && !form.allows_everything) {
            throw FormError(named->must_be_allowed());
        }
        if (count > 0) {
            policy.required.push_back({one, count});
        }
        policy.allowed = box->allowed ? policy.allowed | one : policy.allowed;
        ++box;
        ++named;
    }
    // The language allows whatever it requires, so the boxes would otherwise say what is not so.
    for (const Requirement& kept : required_without_box(before)) {
        if (!policy.allowed.includes(kept.characters)) {
            throw FormError(said::still_required("set"_a = write_classes(kept.characters)));
        }
    }
    return policy;
}

} // namespace parlor::password
