#pragma once

#include "controller/password/commands.h"
#include "model/password/checker.h"

namespace parlor::password {

struct ChecklistLine {
    std::string label;
    /// Empty until the password is checked.
    std::optional<Mark> mark;
    /// The mark in words: "met".
    std::string verdict;

    bool operator==(const ChecklistLine&) const = default;
};

struct StrengthState {
    /// 0 with no password, and otherwise 1 to `levels`.
    int level = 0;
    static constexpr int levels = best_strength_score + 1;
    std::string summary;
    std::string advice;
};

/// All that the window shows.
struct State {
    std::vector<std::string> policies;
    std::size_t policy_in_use = 0;
    std::string minimum;
    bool minimum_enabled = true;
    std::string password;
    bool hidden = false;
    /// Under the password box: a pasted line end, or a generated password's entropy.
    std::string note;
    std::vector<ChecklistLine> checklist;
    std::vector<std::string> characters;
    StrengthState strength;
    std::string breaches;
    std::string status;
    CommandStates commands;
};

[[nodiscard]] State state_of(const Checker& checker, const std::string& notice);

} // namespace parlor::password
