#include "model/password/checker.h"

#include "model/files/paths.h"
#include "model/password/breaches/breach_list.h"
#include "model/password/generation/easy_key.h"
#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor {

Checker::Checker(Store& store, FairRandom::Source randomness, RangeService service)
    : settings_(store), random_(std::move(randomness)),
      accepted_minimum_(settings_.standard_minimum()), minimum_(std::to_string(accepted_minimum_)),
      hidden_(settings_.hidden()), breach_path_(settings_.breach_path()),
      breaches_(std::move(service)) {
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
        policy_fault_ = {std::move(name), error};
        in_use_ = 0;
    }
    if (in_use_ == 0) {
        policy_ = standard_policy(accepted_minimum_);
    }
    take(std::move(entry_));
}

void Checker::set_minimum(std::string typed) {
    minimum_ = std::move(typed);
    if (const int minimum = read_typed_count(minimum_).value_or(0); uses_standard()) {
        policy_.min_length = is_standard_minimum(minimum) ? minimum : accepted_minimum_;
    }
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
    earlier_.clear();
    take({.text = std::move(password)});
}

void Checker::take(PasswordEntry entry) {
    entry_ = std::move(entry);
    if (!entry_.text.empty() && !entry_.generated) {
        entry_.strength =
            rate_strength_knowing(to_code_points(entry_.text), policy_.company.banned_words);
    }
    if (entry_.is_pin()) {
        entry_.as_pin = judge_pin(entry_.generated->entropy.bits);
    } else if (!entry_.generated) {
        entry_.as_pin = judge_typed_pin(entry_.text);
    }
    findings_ = {};
    breaches_.turn_to(entry_.text);
    take_breach_facts();
}

void Checker::take_breach_facts() {
    entry_.times_breached = breaches_.facts().times_seen();
    if (findings_.result && !entry_.text.empty()) {
        mark_criteria();
    }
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
    breaches_.search_download("");
    take_breach_facts();
}

void Checker::search_breach_file() {
    breach_path_ = settings_.breach_path();
    if (!entry_.is_pin() && !entry_.text.empty()) {
        breaches_.search_download(breach_path_);
        take_breach_facts();
    }
}

void Checker::poll_online() {
    breaches_.poll();
    take_breach_facts();
}

bool Checker::should_ask_again(std::string_view password) const {
    return uses_standard() && entry_.is_held_to_policy() &&
           std::cmp_less(count_code_points(password), policy_.min_length);
}

Checker::Refusal Checker::check() {
    if (length() > longest_password) {
        return Refusal::too_long;
    }
    findings_ = {.characters = to_code_points(entry_.text)};
    if (!entry_.is_held_to_policy()) {
        search_breach_file();
        return Refusal::none;
    }
    if (uses_standard() && std::ranges::any_of(findings_.characters, is_white_space)) {
        return Refusal::white_space;
    }
    search_breach_file();
    mark_criteria();
    return Refusal::none;
}

void Checker::mark_criteria() {
    findings_.result = result_of(Checklist(policy_));
}

CheckResult Checker::result_of(const Checklist& checklist) const {
    const std::u32string characters = to_code_points(entry_.text);
    CheckResult result = entry_.generated
                             ? checklist.check(characters, entry_.times_breached)
                             : checklist.check(characters, entry_.times_breached, entry_.strength);
    // The checklist can only estimate, and must not contradict a generated password's verdict.
    if (policy_.company.lowest_verdict > PasswordVerdict::change) {
        result.marks.back() =
            entry_.judgement().verdict >= policy_.company.lowest_verdict ? Mark::met : Mark::failed;
    }
    return result;
}

std::vector<Criterion> Checker::broken_criteria() const {
    std::vector<Criterion> broken;
    if (entry_.is_held_to_policy()) {
        const Checklist checklist(policy_);
        const CheckResult result = result_of(checklist);
        for (std::size_t index = 0; index < result.marks.size(); ++index) {
            if (result.marks[index] == Mark::failed) {
                broken.push_back(checklist.criteria()[index]);
            }
        }
    }
    return broken;
}

void Checker::discard_password() {
    Findings kept = std::move(findings_);
    set_password("");
    findings_ = std::move(kept);
}

void Checker::generate(PasswordKind kind) {
    const std::unique_ptr<Generator> generator = generator_for(settings_.options_of(kind));
    PasswordEntry made{generator->generate(random_), {{kind, generator->entropy()}}};
    earlier_.push_back(std::move(entry_));
    take(std::move(made));
    if (settings_.kind_in_use() != kind) {
        settings_.set_kind_in_use(kind);
    }
}

void Checker::undo_generate() {
    if (can_undo()) {
        take(std::move(earlier_.back()));
        earlier_.pop_back();
    }
}

Entropy Checker::entropy_with(const GeneratorOptions& options) const {
    return generator_for(options)->entropy();
}

long long Checker::length() const {
    return password_length(policy_, to_code_points(entry_.text));
}

std::unique_ptr<Generator> Checker::generator_for(GeneratorOptions options) const {
    // This gives Standard's minimum length, unless the user has lowered that.
    if (uses_standard()) {
        options.usual_length = usual_standard_minimum;
    }
    return make_generator(options.kind == PasswordKind::easy ? no_policy() : policy_, options);
}

} // namespace parlor
