#include "controller/audit/state.h"

#include "controller/audit/description.h"
#include "controller/audit/words.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_shown_password = 4096;

Command command_for(Filter filter) {
    switch (filter) {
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
    case Column::strength:
        return Command::sort_by_strength;
    case Column::name:
        return Command::sort_by_name;
    case Column::folder:
        return Command::sort_by_folder;
    }
    return {};
}

std::vector<ChartPart> chart_of(const Listing* listing) {
    std::vector<ChartPart> chart;
    for (const Filter filter : all_filters) {
        const std::size_t count = listing == nullptr ? 0 : listing->count(filter);
        const std::size_t all = count == 0 ? 1 : listing->findings().accounts.size();
        const bool unknown = filter == Filter::breached && listing != nullptr &&
                             !listing->findings().breaches_checked;
        const std::string label =
            unknown ? words::breached_unknown() : describe_count(filter, count);
        // Rounded up, so that one account among thousands still shows.
        chart.push_back({command_for(filter), label, words::share_of("part"_a = label),
                         static_cast<int>((100 * count + all - 1) / all),
                         filter == (listing == nullptr ? Filter::all : listing->filter())});
    }
    return chart;
}

std::string cell_of(const Listing* listing, std::size_t row, Column column) {
    // The table may be painted between a change and the state that follows it.
    if (listing == nullptr || row >= listing->rows().size()) {
        return {};
    }
    const std::size_t place = listing->rows()[row];
    return column == Column::problems && listing->marks(place).done
               ? words::done()
               : describe_cell(listing->findings(), place, column);
}

std::string why_none_is_listed(const Listing& listing) {
    return listing.filter() == Filter::breached && !listing.findings().breaches_checked
               ? words::breaches_unknown
               : words::none_listed;
}

void add_selection(State& state, const Audit& audit) {
    using enum Command;
    const Listing& listing = *audit.listing();
    const std::optional<std::size_t> place = listing.selected_place();
    const Account nobody;
    const Account& account = place ? listing.account(*place) : nobody;
    const Marks marks = place ? listing.marks(*place) : Marks{};
    const bool has_unsaved_password = std::ranges::count(audit.with_unsaved_password(), place) > 0;
    state.selected_row = listing.selected_row();
    state.account = place ? describe_account(account) : "";
    state.reasons = place ? in_turn({marks.done ? words::reasons::done() : "",
                                     describe_reasons(listing.findings(), *place)},
                                    "\n")
                          : why_none_is_listed(listing);
    state.password =
        audit.is_password_shown() ? harmless(account.password, longest_shown_password) : "";
    state.commands.enabled = {{cancel, false},
                              {copy_new_password, place.has_value()},
                              {open_site, !account.address.home_page.empty()},
                              {show_password, place.has_value()},
                              {done, account.has_a_problem() || marks.done || has_unsaved_password},
                              {leave_out, place.has_value()},
                              {leave_out_folder, !account.folder.empty()}};
    state.commands.checked[leave_out] = marks.left_out;
    state.commands.checked[leave_out_folder] = marks.left_out && !account.folder.empty();
}

} // namespace

State state_of(const Audit& audit, const std::string& notice) {
    using enum Command;
    const Listing* listing = audit.listing();
    State state{.chart = chart_of(listing),
                .cell =
                    [&audit](std::size_t row, std::size_t column) {
                        return cell_of(audit.listing(), row, all_columns.at(column));
                    },
                .sorting = listing == nullptr ? Sorting{} : listing->sorting(),
                .status = notice};
    state.commands.checked = {
        {command_for(listing == nullptr ? Filter::all : listing->filter()), true},
        {command_for(state.sorting.column), true},
        {reverse_order, state.sorting.reversed},
        {show_password, audit.is_password_shown()}};
    if (const auto percent = audit.percent_done()) {
        state.page = Page::reading;
        state.percent_done = *percent;
        state.headline = words::reading;
        state.commands.enabled = {{cancel, true}};
        state.commands.others_enabled = false;
    } else if (listing == nullptr) {
        state.headline = words::invitation;
        state.remarks = words::welcome;
        state.commands.enabled = {{open, true}, {breach_file, true}};
        state.commands.others_enabled = false;
    } else {
        state.page = Page::findings;
        state.headline = describe_need(listing->findings(), listing->tally());
        state.remarks = describe_remarks(listing->findings(), listing->tally(),
                                         audit.breach_fault() != nullptr);
        state.search = listing->search();
        state.row_count = listing->rows().size();
        if (notice.empty()) {
            state.status = words::listed(std::ssize(listing->rows()));
        }
        add_selection(state, audit);
    }
    return state;
}

} // namespace parlor::audit
