#include "view/gui/widgets/tables/table.h"

#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/label_text.h"

#include <wx/settings.h>

namespace parlor {

// On GTK this is the native tree view, which a screen reader can read; wxListCtrl is not.
Table::Table(wxWindow* parent, const std::string& name, Row headings, int visible_rows)
    : wxDataViewListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                         wxDV_SINGLE | wxBORDER_THEME),
      headings_(std::move(headings)), visible_rows_(visible_rows) {
    for (const std::string& heading : headings_) {
        AppendTextColumn(to_wx(heading));
    }
    name_after(this, name);
    // Windows may give the focus to the frame around the rows, where keys do nothing.
    if (GetMainWindow() != this) {
        Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent&) { GetMainWindow()->SetFocus(); });
    }
}

void Table::set_rows(const std::vector<Row>& rows) {
    const wxEventBlocker no_choice_of_the_users(this, wxEVT_DATAVIEW_SELECTION_CHANGED);
    DeleteAllItems();
    for (const Row& row : rows) {
        wxVector<wxVariant> cells;
        for (const std::string& cell : row) {
            cells.push_back(to_wx_label(cell));
        }
        AppendItem(cells);
    }

    const wxFont heading_font = GetFont().Bold();
    int total_width = wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) + FromDIP(gap);
    for (unsigned column = 0; column < headings_.size(); ++column) {
        int width = 0;
        GetTextExtent(to_wx(headings_[column]), &width, nullptr, nullptr, nullptr, &heading_font);
        for (const Row& row : rows) {
            width = std::max(width, GetTextExtent(to_wx_label(row.at(column))).x);
        }
        width += FromDIP(2 * margin);
        GetColumn(column)->SetWidth(width);
        total_width += width;
    }
    const int row_height = GetCharHeight() + FromDIP(8);
    SetMinSize({total_width, (visible_rows_ + 1) * row_height + FromDIP(margin)});
}

} // namespace parlor
