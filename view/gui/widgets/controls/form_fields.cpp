#include "view/gui/widgets/controls/form_fields.h"

#include "view/gui/platform/platform.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/label_text.h"

#include <algorithm>

namespace parlor {

wxFlexGridSizer* make_form_grid(wxWindow* parent) {
    auto* grid = new wxFlexGridSizer(2, parent->FromDIP(wxSize(margin, gap)));
    grid->AddGrowableCol(1);
    return grid;
}

wxFlexGridSizer* make_form_row(wxWindow* parent) {
    return new wxFlexGridSizer(1, 0, parent->FromDIP(wxSize(gap, 0)));
}

void add_form_label(wxWindow* parent, wxSizer* grid, std::string_view label) {
    grid->Add(make_label(parent, label), wxSizerFlags().CentreVertical());
}

wxTextCtrl* add_text_field(wxWindow* parent, wxSizer* grid, std::string_view label) {
    add_form_label(parent, grid, label);
    auto* box = new wxTextCtrl(parent, wxID_ANY);
    name_after(box, label);
    grid->Add(box, wxSizerFlags(1).Expand());
    return box;
}

wxTextCtrl* add_number_field(wxWindow* parent, wxSizer* grid, std::string_view label) {
    add_form_label(parent, grid, label);
    wxTextCtrl* box = make_number_box(parent, label);
    grid->Add(box, wxSizerFlags().CentreVertical());
    return box;
}

wxTextCtrl* make_number_box(wxWindow* parent, std::string_view name) {
    auto* box = new wxTextCtrl(parent, wxID_ANY);
    box->SetInitialSize(box->GetSizeFromText("000000"));
    name_after(box, name);
    return box;
}

wxChoice* add_choice_field(wxWindow* parent, wxSizer* grid, std::string_view label, int columns) {
    add_form_label(parent, grid, label);
    auto* choice = new wxChoice(parent, wxID_ANY);
    // With a height too, it is not measured again whenever its items change.
    choice->SetMinSize({text_size(parent, {columns, 1}).x, choice->GetBestSize().y});
    name_after(choice, label);
    grid->Add(choice);
    return choice;
}

void add_beside(wxWindow* field, std::initializer_list<wxWindow*> more) {
    wxSizer* grid = field->GetContainingSizer();
    grid->Detach(field);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(field, wxSizerFlags(1).CentreVertical());
    for (wxWindow* control : more) {
        row->Add(control, beside(field, gap));
    }
    grid->Add(row, wxSizerFlags().Expand());
}

wxListBox* add_list_field(wxWindow* parent, wxSizer* column, std::string_view label,
                          wxSize characters) {
    column->Add(make_label(parent, label));
    auto* list = new wxListBox(parent, wxID_ANY, wxDefaultPosition, text_size(parent, characters),
                               0, nullptr, wxLB_HSCROLL);
    name_after(list, label);
    column->Add(list, row_below(parent, gap, 1));
    return list;
}

wxSizerFlags row_below(wxWindow* parent, int space, int proportion) {
    return wxSizerFlags(proportion).Expand().Border(wxTOP, parent->FromDIP(space));
}

wxSizerFlags beside(wxWindow* parent, int space) {
    return wxSizerFlags().CentreVertical().Border(wxLEFT, parent->FromDIP(space));
}

void on_edit(wxTextCtrl* box, std::function<void(std::string)> edited) {
    box->Bind(wxEVT_TEXT,
              [box, tell = std::move(edited)](wxCommandEvent&) { tell(from_wx(box->GetValue())); });
}

void on_select(wxControl* choice_or_list, std::function<void(std::size_t)> selected) {
    choice_or_list->Bind(dynamic_cast<wxChoice*>(choice_or_list) ? wxEVT_CHOICE : wxEVT_LISTBOX,
                         [tell = std::move(selected)](wxCommandEvent& event) {
                             if (event.GetSelection() != wxNOT_FOUND) {
                                 tell(event.GetClientData() != nullptr
                                          ? wxPtrToUInt(event.GetClientData())
                                          : static_cast<std::size_t>(event.GetSelection()));
                             }
                         });
}

void fill_box(wxTextCtrl* box, const std::string& text) {
    // Windows types an emoji in halves. The first is no text yet, and must not be typed over.
    if (from_wx(box->GetValue()) != text) {
        box->ChangeValue(to_wx(text));
        box->SetInsertionPoint(box->IsSingleLine() ? box->GetLastPosition() : 0);
    }
}

bool fill_items(wxItemContainer* list, const std::vector<std::string>& items) {
    wxArrayString wanted;
    for (const std::string& item : items) {
        wanted.Add(to_wx_label(item));
    }
    const bool changed = list->GetStrings() != wanted;
    if (changed) {
        list->Set(wanted);
    }
    return changed;
}

void fill_items(wxItemContainer* list, const std::vector<std::string>& items,
                std::size_t selected) {
    // GTK takes time that grows with the square of a drop-down's items. So a long one holds only a
    // stretch around the selected item, and each item carries its place in the whole.
    constexpr std::size_t stretch = 500;
    constexpr std::size_t step = 100;
    std::size_t first = 0;
    if (items.size() <= stretch || dynamic_cast<wxChoice*>(list) == nullptr) {
        fill_items(list, items);
    } else {
        const std::size_t middle = std::max(selected - selected % step, stretch / 2);
        first = std::min(middle - stretch / 2, items.size() - stretch);
        const auto start = items.begin() + static_cast<std::ptrdiff_t>(first);
        fill_items(list, {start, start + stretch});
        for (unsigned index = 0; index < stretch; ++index) {
            list->SetClientData(index, wxUIntToPtr(first + index));
        }
    }
    if (selected < items.size()) {
        list->SetSelection(static_cast<int>(selected - first));
    }
}

void fill_message(wxStaticText* label, const std::string& text) {
    if (set_text(label, text) && !text.empty()) {
        announce(label, text);
    }
}

} // namespace parlor
