#include "controller/audit/state.h"

#include "controller/audit/description.h"
#include "controller/audit/summary.h"
#include "controller/audit/words.h"
#include "controller/shell/language/error_words.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_shown_password = 4096;
/// As many for any password, so that they do not tell its length.
constexpr auto bullets = "••••••••••••";

/// The table may be painted between a change and the state that follows it.
std::optional<std::size_t> place_at(const Audit& audit, std::size_t row) {
    const Listing* listing = audit.listing();
    return listing != nullptr && row < listing->rows().size() ? std::optional(listing->rows()[row])
                                                              : std::nullopt;
}

/// The reasons beside the table have the rest. A breached password is always weak.
std::string problems_in_brief(const Account& account) {
    const bool is_breached = account.has(Problem::breached);
    return in_turn({is_breached ? words::breached() : "",
                    account.has(Problem::reused) ? words::reused_in_brief() : "",
                    account.has(Problem::similar) ? words::similar() : "",
                    account.has(Problem::weak) && !is_breached ? words::weak() : ""},
                   words::list_separator());
}

std::string cell_of(const Listing& listing, std::size_t place, Column column) {
    if (listing.marks(place).done && (column == Column::problems || column == Column::strength)) {
        return column == Column::problems ? words::done() : "";
    }
    const Account& account = listing.account(place);
    return column == Column::problems && account.has_a_problem()
               ? problems_in_brief(account)
               : describe_cell(listing.findings(), place, column);
}

Severity severity_of(const Listing& listing, std::size_t place) {
    const Account& account = listing.account(place);
    const bool is_urgent = account.has(Problem::breached) ||
                           (account.has(Problem::reused) && account.has(Problem::weak));
    return listing.marks(place).done ? Severity::done
           : is_urgent               ? Severity::urgent
           : account.has_a_problem() ? Severity::serious
                                     : Severity::none;
}

/// The name mostly repeats the site, and the strength the problems. The guide has both, and the
/// folder, so these three are columns only while the table is sorted by them.
bool is_shown(const Listing& listing, Column column) {
    const bool is_extra =
        column == Column::strength || column == Column::name || column == Column::folder;
    return listing.fills(column) && (!is_extra || listing.sorting().column == column);
}

TableState table_of(const Audit& audit) {
    const Listing& listing = *audit.listing();
    TableState table{.row_count = listing.rows().size(),
                     .selected_row = listing.selected_row(),
                     .sorting = listing.sorting()};
    table.cell = [&audit](std::size_t row, std::size_t column) {
        const auto place = place_at(audit, row);
        return place ? cell_of(*audit.listing(), *place, all_columns.at(column)) : "";
    };
    table.severity = [&audit](std::size_t row) {
        const auto place = place_at(audit, row);
        return place ? severity_of(*audit.listing(), *place) : Severity::none;
    };
    for (const Column column : all_columns) {
        table.shown_columns.push_back(is_shown(listing, column));
    }
    return table;
}

std::string why_none_is_listed(const Listing& listing) {
    if (listing.filter() == Filter::breached && !listing.findings().breaches_checked) {
        return words::breaches_unknown;
    }
    return listing.filter() == Filter::to_do && listing.count(Filter::to_do) == 0
               ? words::nothing_to_do
               : words::none_listed;
}

GuideState guide_of(const Audit& audit) {
    const Listing& listing = *audit.listing();
    const std::optional<std::size_t> place = listing.selected_place();
    if (!place) {
        return {.reasons = why_none_is_listed(listing), .done_button = words::guide::saved_it};
    }
    const Account& account = listing.account(*place);
    const bool done = listing.marks(*place).done;
    const std::string urgency =
        account.stake && account.has_a_problem() ? words::reasons::important(*account.stake)() : "";
    return {.account = describe_account(account),
            .reasons = in_turn({done ? words::reasons::done() : urgency,
                                describe_reasons(listing.findings(), *place)},
                               "\n"),
            .old_password =
                audit.is_old_shown() ? harmless(account.password, longest_shown_password) : bullets,
            .new_password = audit.is_new_shown() ? audit.made_password()->text : bullets,
            .done_button = audit.is_settled() ? words::when_done::undo : words::guide::saved_it};
}

void add_commands_of_selection(CommandStates& commands, const Audit& audit) {
    using enum Command;
    const Listing& listing = *audit.listing();
    const std::optional<std::size_t> place = listing.selected_place();
    const Account nobody;
    const Account& account = place ? listing.account(*place) : nobody;
    const Marks marks = place ? listing.marks(*place) : Marks{};
    const bool has_unsaved_password = std::ranges::count(audit.with_unsaved_password(), place) > 0;
    for (const Command command : {show_old_password, copy_old_password, show_new_password,
                                  copy_new_password, another_password, leave_out}) {
        commands.enabled[command] = place.has_value();
    }
    commands.enabled[open_site] = !account.address.home_page.empty();
    commands.enabled[done] = account.has_a_problem() || marks.done || has_unsaved_password;
    commands.enabled[leave_out_folder] = !account.folder.empty();
    commands.checked[done] = place && audit.is_settled();
    commands.checked[leave_out] = marks.left_out;
    commands.checked[leave_out_folder] = marks.left_out && !account.folder.empty();
}

std::string describe_breaches_found(const Listing& listing) {
    const Findings& findings = listing.findings();
    const auto found = std::ranges::count_if(
        findings.accounts, [](const Account& account) { return account.has(Problem::breached); });
    return !findings.breaches_checked ? ""
           : found == 0               ? words::none_breached()
                                      : words::some_breached(found);
}

/// It must not cost a reading of the files, so it asks only whether they are there.
std::string describe_last_step(const Audit& audit, bool finished) {
    const auto is_there = [](const OpenExport& one) {
        std::error_code gone;
        return exists(one.file.path(), gone);
    };
    return finished && std::ranges::any_of(audit.exports(), is_there) ? words::delete_now() : "";
}

void add_summary(State& state, const Audit& audit) {
    const Listing& listing = *audit.listing();
    const Findings& findings = listing.findings();
    const auto done = static_cast<long long>(listing.count(Filter::done));
    const long long all = done + static_cast<long long>(listing.count(Filter::to_do));
    state.percent_done = all == 0 ? 100 : static_cast<int>(100 * done / all);
    state.progress = all == 0 ? "" : words::done_of(done, "all"_a = grouped(all));
    state.finished = done == all && (done > 0 || findings.breaches_checked) &&
                     !audit.online_fault() && findings.remarks.damaged_rows() == 0;
    state.headline =
        state.finished && done > 0 ? words::all_done() : describe_need(findings, listing.tally());

    const std::exception_ptr online_fault = audit.online_fault();
    state.remarks =
        in_turn({describe_last_step(audit, state.finished), describe_outcomes(audit.outcomes()),
                 describe_outdated(findings), describe_breaches_found(listing),
                 describe_breach_check(findings, audit.breach_fault() != nullptr),
                 online_fault ? error_words::of_thrown(online_fault, words::of_error) : "",
                 describe_remarks(findings, listing.tally())});
    state.breach_button =
        online_fault ? password_words::try_again : password_words::check_for_breaches;
    state.exports = describe_sources(findings);
}

void add_findings(State& state, const Audit& audit) {
    const Listing& listing = *audit.listing();
    state.page = Page::findings;
    add_summary(state, audit);
    for (const Filter filter : all_filters) {
        const bool is_unknown = filter == Filter::breached && listing.count(filter) == 0 &&
                                !listing.findings().breaches_checked;
        state.filter_in_use =
            filter == listing.filter() ? state.filters.size() : state.filter_in_use;
        state.filters.push_back(is_unknown ? words::breached_unknown()
                                           : describe_count(filter, listing.count(filter)));
    }
    state.search = listing.search();
    state.table = table_of(audit);
    state.guide = guide_of(audit);
    if (state.status.empty()) {
        state.status = words::listed(std::ssize(listing.rows()));
    }
    state.commands.enabled = {{Command::cancel, false}};
    for (const Column column : all_columns) {
        state.commands.enabled[command_for(column)] = listing.fills(column);
    }
    add_commands_of_selection(state.commands, audit);
}

} // namespace

Command command_for(Filter filter) {
    switch (filter) {
    case Filter::to_do:
        return Command::show_to_do;
    case Filter::all:
        return Command::show_all;
    case Filter::breached:
        return Command::show_breached;
    case Filter::reused:
        return Command::show_reused;
    case Filter::similar:
        return Command::show_similar;
    case Filter::weak:
        return Command::show_weak;
    case Filter::done:
        return Command::show_done;
    case Filter::set_apart:
        return Command::show_set_apart;
    case Filter::left_out:
        return Command::show_left_out;
    }
    return {};
}

Command command_for(Column column) {
    switch (column) {
    case Column::site:
        return Command::sort_by_site;
    case Column::user:
        return Command::sort_by_user;
    case Column::problems:
        return Command::sort_by_problems;
    case Column::stake:
        return Command::sort_by_stake;
    case Column::strength:
        return Command::sort_by_strength;
    case Column::name:
        return Command::sort_by_name;
    case Column::folder:
        return Command::sort_by_folder;
    case Column::saved_in:
        return Command::sort_by_export;
    }
    return {};
}

State state_of(const Audit& audit, const std::string& notice) {
    using enum Command;
    const Listing* listing = audit.listing();
    const Sorting sorting = listing == nullptr ? Sorting{} : listing->sorting();
    State state{.status = notice};
    state.commands.checked = {
        {command_for(listing == nullptr ? Filter::to_do : listing->filter()), true},
        {command_for(sorting.column), true},
        {reverse_order, sorting.reversed},
        {show_old_password, audit.is_old_shown()},
        {show_new_password, audit.is_new_shown()}};
    if (const auto percent = audit.percent_done()) {
        state.page = Page::working;
        state.percent_done = *percent;
        state.headline = audit.is_asking_online() ? password_words::asking_online : words::reading;
        state.commands.enabled = {{cancel, true}};
        state.commands.others_enabled = false;
    } else if (listing == nullptr) {
        state.headline = words::invitation;
        state.remarks = words::welcome;
        state.commands.enabled = {{open, true}, {breach_file, true}, {forget_marks, true}};
        state.commands.others_enabled = false;
    } else {
        add_findings(state, audit);
    }
    return state;
}

} // namespace parlor::audit
