#include "view/gui/widgets/tables/virtual_table.h"

#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/label_text.h"

#include <map>
#include <utility>

#ifdef __WXGTK__
#include <gtk/gtk.h>
#endif

namespace parlor {

class VirtualTable::Rows final : public wxDataViewVirtualListModel {
public:
    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        const wxString text = to_wx_label(cell(row, column));
        if (column == sign_column) {
            constexpr int sign_size = 16;
            wxBitmapBundle& picture = pictures_[sign(row)];
            picture = picture.IsOk() ? picture : picture_of(sign(row), sign_size);
            value << wxDataViewIconText(text, picture);
        } else {
            value = text;
        }
    }
    bool GetAttrByRow(unsigned row, unsigned column, wxDataViewItemAttr& look) const override {
        if (column == sign_column) {
            look.SetColour(colour_of(sign(row)));
        }
        return column == sign_column;
    }
    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
        return false;
    }

    CellText cell;
    RowSign sign;
    std::optional<unsigned> sign_column;

private:
    mutable std::map<Sign, wxBitmapBundle> pictures_;
};

VirtualTable::VirtualTable(wxWindow* parent, std::string_view name,
                           const std::vector<Heading>& headings, const Handlers& handlers)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                     wxDV_SINGLE | wxBORDER_THEME),
      rows_(new Rows) {
    AssociateModel(rows_);
    rows_->DecRef();
    for (unsigned column = 0; const Heading& heading : headings) {
        wxDataViewRenderer* renderer = nullptr;
        if (heading.has_sign) {
            rows_->sign_column = column;
            renderer = new wxDataViewIconTextRenderer;
        } else {
            renderer = new wxDataViewTextRenderer;
        }
        renderer->EnableEllipsize(wxELLIPSIZE_END);
        AppendColumn(new wxDataViewColumn(to_wx(heading.text), renderer, column++,
                                          heading.width * GetTextExtent("n").x, wxALIGN_LEFT,
                                          wxDATAVIEW_COL_RESIZABLE));
    }
    SetMinSize({-1, 6 * (GetCharHeight() + FromDIP(8))});
    name_after(this, name);
#ifdef __WXGTK__
    // Its own search would take Ctrl+F.
    gtk_tree_view_set_enable_search(GTK_TREE_VIEW(GtkGetTreeView()), FALSE);
#else
    // Windows may give the focus to the frame around the rows, where keys do nothing.
    Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent&) { GetMainWindow()->SetFocus(); });
#endif
    Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this, selected = handlers.selected](wxDataViewEvent&) {
        if (HasSelection()) {
            selected(rows_->GetRow(GetSelection()));
        }
    });
    Bind(wxEVT_DATAVIEW_COLUMN_HEADER_CLICK,
         [this, clicked = handlers.heading_clicked](wxDataViewEvent& event) {
             if (const wxDataViewColumn* column = event.GetDataViewColumn()) {
                 CallAfter([clicked, index = column->GetModelColumn()] { clicked(index); });
             }
         });
}

void VirtualTable::show_rows(std::size_t count, CellText cell, RowSign sign,
                             std::optional<std::size_t> selected) {
    const wxEventBlocker no_choice_of_the_users(this, wxEVT_DATAVIEW_SELECTION_CHANGED);
    rows_->cell = std::move(cell);
    rows_->sign = std::move(sign);
    if (count != rows_->GetCount()) {
        rows_->Reset(static_cast<unsigned>(count));
    }
    if (selected && (!HasSelection() || rows_->GetRow(GetSelection()) != *selected)) {
        move_cursor_to(*selected);
    }
#ifdef __WXGTK__
    // Refresh would only show GTK's cached picture of the rows again.
    gtk_widget_queue_draw(GtkGetTreeView());
#else
    Refresh();
#endif
}

void VirtualTable::show_columns(const std::vector<bool>& shown) {
    for (unsigned index = 0; index < GetColumnCount(); ++index) {
        if (GetColumn(index)->IsShown() != shown.at(index)) {
            GetColumn(index)->SetHidden(!shown.at(index));
        }
    }
}

void VirtualTable::move_cursor_to(std::size_t row) {
#ifdef __WXGTK__
    // The arrow keys start from the cursor, which wxWidgets' Select leaves behind.
    GtkTreePath* path = gtk_tree_path_new_from_indices(static_cast<int>(row), -1);
    gtk_tree_view_set_cursor(GTK_TREE_VIEW(GtkGetTreeView()), path, nullptr, FALSE);
    gtk_tree_path_free(path);
#else
    const wxDataViewItem item = rows_->GetItem(static_cast<unsigned>(row));
    Select(item);
    EnsureVisible(item);
#endif
}

void VirtualTable::show_sorting(std::size_t column, bool reversed) {
#ifdef __WXGTK__
    // wxWidgets would go on to sort the rows itself.
    for (unsigned index = 0; index < GetColumnCount(); ++index) {
        auto* heading = GTK_TREE_VIEW_COLUMN(GetColumn(index)->GetGtkHandle());
        gtk_tree_view_column_set_sort_indicator(heading, index == column ? TRUE : FALSE);
        gtk_tree_view_column_set_sort_order(heading,
                                            reversed ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
    }
#else
    const auto before = std::exchange(sorting_, std::pair(column, reversed));
    if (before == sorting_) {
        return;
    }
    if (before) {
        GetColumn(static_cast<unsigned>(before->first))->UnsetAsSortKey();
    }
    GetColumn(static_cast<unsigned>(column))->SetSortOrder(!reversed);
#endif
}

} // namespace parlor
