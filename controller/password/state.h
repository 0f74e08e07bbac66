#pragma once

#include "controller/password/commands.h"
#include "controller/password/verdict_state.h"

namespace parlor::password {

struct ChecklistLine {
    std::string label;
    /// Empty until the password is checked.
    std::optional<Mark> mark;

    bool operator==(const ChecklistLine&) const = default;
};

/// All that the window shows.
struct State {
    /// Names the policy in use.
    std::string policy;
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
    std::vector<ChecklistLine> checklist;
    std::vector<std::string> characters;
    std::string status;
    CommandStates commands;
};

/// The first of the user's own policies, and the one in use.
[[nodiscard]] MenuList policies_in_menu(const Checker& checker);
[[nodiscard]] State state_of(const Checker& checker, const std::string& notice);

} // namespace parlor::password
