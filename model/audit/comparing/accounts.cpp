#include "model/audit/comparing/accounts.h"

#include "model/password/generation/pin.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::audit {

std::string_view problem_name(Problem problem) {
    switch (problem) {
    case Problem::breached:
        return "breached";
    case Problem::reused:
        return "reused";
    case Problem::similar:
        return "similar";
    case Problem::weak:
        return "weak";
    case Problem::policy:
        return "policy";
    }
    return {};
}

std::string_view set_apart_name(SetApart label) {
    switch (label) {
    case SetApart::pin:
        return "pin";
    case SetApart::local:
        return "local";
    case SetApart::long_secret:
        return "long";
    }
    return {};
}

const std::string& Account::label() const {
    return address.site.empty() || (address.site == hidden_text && !name.empty()) ? name
                                                                                  : address.site;
}

bool Account::is_reference() const {
    return password.starts_with("{REF:") && password.find('}') == password.size() - 1;
}

bool Account::has(Problem problem) const {
    // Every short number is in some breach. A PIN is safe by its limit on tries, unless it is among
    // the first that are tried.
    if (is_pin() && problem != Problem::policy) {
        return problem == Problem::weak &&
               (std::ssize(password) < shortest_pin || is_guessable_pin(to_code_points(password)));
    }
    switch (problem) {
    case Problem::breached:
        return times_breached > 0U;
    case Problem::reused:
        return reuse_group.has_value();
    case Problem::similar:
        return similar_to.has_value();
    case Problem::weak:
        return judgement && judgement->verdict <= PasswordVerdict::weak;
    case Problem::policy:
        return !failed_rules.empty();
    }
    return false;
}

bool Account::has_a_problem() const {
    return std::ranges::any_of(all_problems, [this](Problem problem) { return has(problem); });
}

} // namespace parlor::audit
