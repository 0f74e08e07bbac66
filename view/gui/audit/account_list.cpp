#include "view/gui/audit/account_list.h"

#include "controller/audit/words.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"

#include <algorithm>

namespace parlor::audit {
namespace {

/// In characters.
int width_of(Column column) {
    switch (column) {
    case Column::site:
        return 17;
    case Column::user:
        return 15;
    case Column::problems:
        // The sign, and the commonest pair of problems.
        return std::max(
            19, 8 + static_cast<int>(count_code_points(words::reused_in_brief() + words::weak())));
    case Column::stake:
        return 2 +
               columns_for(std::array{words::heading(column), words::stake_cell(Stake::identity)},
                           [](Text text) { return text(); });
    case Column::strength:
    case Column::name:
    case Column::folder:
    case Column::saved_in:
        return 11;
    }
    return 0;
}

Sign sign_of(Severity severity) {
    switch (severity) {
    case Severity::urgent:
        return Sign::stop;
    case Severity::serious:
        return Sign::warning;
    case Severity::none:
        return Sign::safe;
    case Severity::done:
        return Sign::done;
    }
    return {};
}

} // namespace

AccountList::AccountList(wxWindow* parent, Controller& controller) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    wxSizer* filter_field = make_form_row(parent);
    filter_ = add_choice_field(parent, filter_field, words::filter_label(), 20);
    row->Add(filter_field, wxSizerFlags().CentreVertical());
    row->Add(make_label(parent, words::search_label()), beside(parent, margin));
    search_ =
        new wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
    name_after(search_, words::search_label());
    row->Add(search_, beside(parent, gap).Proportion(1));

    std::vector<VirtualTable::Heading> headings;
    headings.reserve(all_columns.size());
    for (const Column column : all_columns) {
        headings.push_back({words::heading(column), width_of(column), column == Column::problems});
    }
    table_ =
        new VirtualTable(parent, words::table_name(), headings,
                         {[&controller](std::size_t place) { controller.select_row(place); },
                          [&controller](std::size_t column) { controller.click_heading(column); }});
    sizer_->Add(row, wxSizerFlags().Expand());
    sizer_->Add(table_, row_below(parent, gap, 1));

    on_select(filter_, [&controller](std::size_t place) { controller.choose_filter(place); });
    on_edit(search_, [&controller](const std::string& text) { controller.edit_search(text); });
    search_->Bind(wxEVT_TEXT_ENTER, [&controller](wxCommandEvent&) { controller.end_search(); });
}

void AccountList::show(const State& state) {
    const TableState& table = state.table;
    fill_items(filter_, state.filters, state.filter_in_use);
    fill_box(search_, state.search);
    table_->show_columns(table.shown_columns);
    table_->show_rows(
        table.row_count, table.cell,
        [severity = table.severity](std::size_t row) { return sign_of(severity(row)); },
        table.selected_row);
    const auto sorted = std::ranges::find(all_columns, table.sorting.column);
    table_->show_sorting(static_cast<std::size_t>(sorted - all_columns.begin()),
                         table.sorting.reversed);
}

} // namespace parlor::audit
