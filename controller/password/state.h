#pragma once

#include "controller/password/commands.h"
#include "controller/password/verdict_state.h"

namespace parlor::password {

struct ChecklistLine {
    std::string label;
    /// Empty until the password is checked.
    std::optional<Mark> mark;
    /// The mark in words: "met".
    std::string verdict;

    bool operator==(const ChecklistLine&) const = default;
};

/// All that the window shows.
struct State {
    std::vector<std::string> policies;
    std::size_t policy_in_use = 0;
    std::string minimum;
    bool minimum_enabled = true;
    std::string password;
    bool hidden = false;
    VerdictState verdict;
    /// While it is, the view calls `check_progress` now and then.
    bool asking_online = false;
    /// Why the online service gave no answer.
    std::string online_fault;
    std::string breach_button;
    std::vector<std::string> kinds;
    std::size_t kind_in_use = 0;
    std::string length;
    /// What a blank length stands for.
    std::string usual_length;
    std::string length_unit;
    /// That the kind cannot meet the policy. It goes with the command that takes one that can.
    std::string misfit;
    std::vector<ChecklistLine> checklist;
    std::vector<std::string> characters;
    std::string status;
    CommandStates commands;
};

[[nodiscard]] State state_of(const Checker& checker, const std::string& notice);

} // namespace parlor::password
