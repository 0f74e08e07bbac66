#include "view/gui/widgets/form_fields.h"

#include "view/gui/platform/platform.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

#include <cctype>

namespace parlor {

wxFlexGridSizer* make_form_grid(wxWindow* parent) {
    auto* grid = new wxFlexGridSizer(2, parent->FromDIP(wxSize(margin, gap)));
    grid->AddGrowableCol(1);
    return grid;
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
    grid->Add(box);
    return box;
}

wxTextCtrl* make_number_box(wxWindow* parent, std::string_view name) {
    auto* box = new wxTextCtrl(parent, wxID_ANY);
    box->SetInitialSize(box->GetSizeFromText("000000"));
    name_after(box, name);
    return box;
}

wxChoice* add_choice_field(wxWindow* parent, wxSizer* grid, std::string_view label) {
    add_form_label(parent, grid, label);
    auto* choice = new wxChoice(parent, wxID_ANY);
    choice->SetMinSize({28 * choice->GetTextExtent("n").x, wxDefaultCoord});
    name_after(choice, label);
    grid->Add(choice);
    return choice;
}

wxListBox* add_list_field(wxWindow* parent, wxSizer* column, std::string_view label,
                          wxSize characters) {
    column->Add(make_label(parent, label));
    auto* list =
        new wxListBox(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, nullptr, wxLB_HSCROLL);
    list->SetMinSize(
        {characters.x * list->GetTextExtent("n").x, characters.y * list->GetCharHeight()});
    name_after(list, label);
    column->Add(list, row_below(parent, gap, 1));
    return list;
}

wxSizerFlags row_below(wxWindow* parent, int space, int proportion) {
    return wxSizerFlags(proportion).Expand().Border(wxTOP, parent->FromDIP(space));
}

void fill_box(wxTextCtrl* box, const std::string& text) {
    if (box->GetValue() != to_wx(text)) {
        box->ChangeValue(to_wx(text));
    }
}

void fill_items(wxItemContainer* list, const std::vector<std::string>& items) {
    wxArrayString wanted;
    for (const std::string& item : items) {
        wanted.Add(to_wx(item));
    }
    if (list->GetStrings() != wanted) {
        list->Set(wanted);
    }
}

void fill_message(wxStaticText* label, const std::string& text) {
    if (set_text(label, text) && !text.empty()) {
        announce(label, text);
    }
}

} // namespace parlor
