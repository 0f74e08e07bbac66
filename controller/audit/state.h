#pragma once

#include "controller/audit/commands.h"
#include "model/audit/audit.h"

namespace parlor::audit {

enum class Page { welcome, reading, findings };

/// A bar of the chart, whose button filters the table.
struct ChartPart {
    Command command;
    std::string label;
    /// What a screen reader calls the bar.
    std::string bar_name;
    int percent = 0;
    bool chosen = false;
};

/// All that the window shows.
struct State {
    /// While it is `reading`, the view calls `check_progress` now and then.
    Page page = Page::welcome;
    int percent_done = 0;
    std::string headline;
    std::string remarks;
    std::vector<ChartPart> chart;
    std::string search;

    std::size_t row_count = 0;
    /// There may be 200,000 rows, so the view asks for those that are on screen.
    std::function<std::string(std::size_t row, std::size_t column)> cell;
    std::optional<std::size_t> selected_row;
    Sorting sorting;

    std::string account;
    std::string reasons;
    /// Empty unless the user has asked to see it.
    std::string password;
    /// News of the last action.
    std::string status;
    CommandStates commands;
};

/// Its `cell` reads `audit`, which must outlive it.
[[nodiscard]] State state_of(const Audit& audit, const std::string& notice);

} // namespace parlor::audit
