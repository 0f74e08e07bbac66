#pragma once

#include "controller/audit/commands.h"
#include "model/audit/audit.h"

namespace parlor::audit {

enum class Page { welcome, working, findings };
enum class Severity { urgent, serious, none, done };

/// The selected account, and the steps that change its password.
struct GuideState {
    std::string account;
    std::string reasons;
    /// Bullets, unless the user has asked to see them.
    std::string old_password;
    std::string new_password;
    std::string done_button;
};

/// There may be 200,000 rows, so the view asks for those that are on screen.
struct TableState {
    std::size_t row_count = 0;
    /// A column is a place in `all_columns`.
    std::function<std::string(std::size_t row, std::size_t column)> cell;
    std::function<Severity(std::size_t row)> severity;
    std::vector<bool> shown_columns;
    std::optional<std::size_t> selected_row;
    Sorting sorting;
};

/// All that the window shows.
struct State {
    /// While it is `working`, the view calls `check_progress` now and then.
    Page page = Page::welcome;
    /// Of the work in the background, or else of the user's own.
    int percent_done = 0;
    /// "5 of 23 done"
    std::string progress;
    /// Every account that had a problem is done, so it is time to delete the exports.
    bool finished = false;
    std::string headline;
    std::string remarks;
    std::string exports;
    std::string breach_button;

    /// One for each of `all_filters`.
    std::vector<std::string> filters;
    std::size_t filter_in_use = 0;
    std::string search;
    TableState table;
    GuideState guide;
    /// News of the last action.
    std::string status;
    CommandStates commands;
};

/// Its table reads `audit`, which must outlive it.
[[nodiscard]] State state_of(const Audit& audit, const std::string& notice);

[[nodiscard]] Command command_for(Filter filter);
[[nodiscard]] Command command_for(Column column);

} // namespace parlor::audit
