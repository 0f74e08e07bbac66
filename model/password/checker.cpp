#include "model/password/checker.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/password/inspector.h"
#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor {

Checker::Checker(Store& store, FairRandom::Source randomness)
    : settings_(store), random_(std::move(randomness)),
      accepted_minimum_(settings_.standard_minimum()), minimum_(std::to_string(accepted_minimum_)),
      hidden_(settings_.hidden()), breach_path_(settings_.breach_path()) {
    load_policy(settings_.policy_in_use());
}

void Checker::use_policy(std::string name) {
    load_policy(std::move(name));
    settings_.set_policy_in_use(policies_[in_use_].named.name);
}

void Checker::load_policy(std::string name) {
    policies_ = {PolicyChoice(), PolicyChoice::nist()};
    std::ranges::transform(settings_.policies(), std::back_inserter(policies_),
                           PolicyChoice::custom);
    const auto named =
        std::ranges::find(policies_, name, [](const PolicyChoice& one) { return one.named.name; });
    in_use_ = named == policies_.end() ? 0 : static_cast<std::size_t>(named - policies_.begin());
    policy_fault_.reset();
    try {
        policy_ = policies_[in_use_].resolve();
        if (policy_.kind == Policy::Kind::custom) {
            require_possible(policy_);
        }
    } catch (const PasswordError& error) {
        policy_fault_ = {std::move(name), error.what()};
        in_use_ = 0;
    }
    if (in_use_ == 0) {
        policy_ = standard_policy(accepted_minimum_);
    }
    findings_ = {};
}

void Checker::set_minimum(std::string typed) {
    minimum_ = std::move(typed);
    findings_ = {};
}

Checker::MinimumFault Checker::accept_minimum() {
    const int minimum = read_typed_count(minimum_).value_or(0);
    if (is_standard_minimum(minimum) && std::exchange(accepted_minimum_, minimum) != minimum) {
        settings_.set_standard_minimum(minimum);
    }
    if (!uses_standard()) {
        return MinimumFault::none;
    }
    policy_.min_length = accepted_minimum_;
    return minimum > longest_password         ? MinimumFault::too_large
           : minimum < least_minimum(policy_) ? MinimumFault::not_valid
                                              : MinimumFault::none;
}

void Checker::set_password(std::string password) {
    password_ = std::move(password);
    strength_ = password_.empty() ? Strength() : rate_strength(to_code_points(password_));
    entropy_.reset();
    findings_ = {};
}

void Checker::set_hidden(bool hidden) {
    settings_.set_hidden(hidden_ = hidden);
}

void Checker::set_breach_path(const std::string& path) {
    if (!path.empty()) {
        const BreachList checked(path_from_utf8(path));
    }
    settings_.set_breach_path(path);
    breach_path_ = path;
    findings_ = {};
}

bool Checker::should_ask_again(std::string_view password) const {
    return uses_standard() && std::cmp_less(count_code_points(password), policy_.min_length);
}

Checker::Refusal Checker::check() {
    if (length() > longest_password) {
        return Refusal::too_long;
    }
    findings_ = {.characters = to_code_points(password_)};
    if (uses_standard() && std::ranges::any_of(findings_.characters, is_white_space)) {
        return Refusal::white_space;
    }
    // The file is opened afresh each time: it may be on a drive that comes and goes.
    breach_path_ = settings_.breach_path();
    try {
        const auto breaches = breach_path_.empty() ? std::nullopt : std::optional(breach_path_);
        findings_.result = Inspector(policy_, breaches).check(password_);
    } catch (const FileError& error) {
        findings_.result = Inspector(policy_, std::nullopt).check(password_);
        findings_.breach_fault = error.what();
    }
    return Refusal::none;
}

void Checker::discard_password() {
    Findings kept = std::move(findings_);
    set_password("");
    findings_ = std::move(kept);
}

void Checker::generate() {
    const auto generator = generator_for(settings_.generator_options());
    set_password(generator->generate(random_));
    entropy_ = generator->entropy();
}

Entropy Checker::entropy_with(const GeneratorOptions& options) const {
    return generator_for(options)->entropy();
}

long long Checker::length() const {
    return password_length(policy_, to_code_points(password_));
}

std::unique_ptr<Generator> Checker::generator_for(GeneratorOptions options) const {
    if (uses_standard() && !options.length) {
        options.length = policy_.min_length;
    }
    return make_generator(policy_, options);
}

} // namespace parlor
