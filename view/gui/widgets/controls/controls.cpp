#include "view/gui/widgets/controls/controls.h"

#include "controller/shell/command_table.h"
#include "view/gui/platform/platform.h"
#include "view/gui/widgets/controls/label_text.h"

#include <vector>

namespace parlor {

namespace {

/// On GTK, wxWidgets makes a one-line box shorter as the font grows, until it cuts its text off.
void give_text_boxes_room(wxWindow* window) {
    if (auto* box = dynamic_cast<wxTextCtrl*>(window); box != nullptr && box->IsSingleLine()) {
        const int needed = box->GetParent()->GetCharHeight() + box->FromDIP(8);
        box->SetMinSize({box->GetMinWidth(), std::max(needed, box->GetBestSize().y)});
    }
    for (wxWindow* child : window->GetChildren()) {
        give_text_boxes_room(child);
    }
}

std::vector<wxRect> places_in(const wxWindow* window) {
    std::vector<wxRect> places;
    for (const wxWindow* child : window->GetChildren()) {
        places.push_back(child->GetRect());
    }
    return places;
}

wxStaticText* new_label(wxWindow* parent, const wxString& text) {
    // Without this style, GTK measures it once before it has a parent and again after.
    auto* label = new wxStaticText(parent, wxID_ANY, text, wxDefaultPosition, wxDefaultSize,
                                   wxST_NO_AUTORESIZE);
    label->ToggleWindowStyle(wxST_NO_AUTORESIZE);
    return label;
}

} // namespace

wxSize text_size(const wxWindow* parent, wxSize characters) {
    return {characters.x * parent->GetTextExtent("n").x, characters.y * parent->GetCharHeight()};
}

wxStaticText* make_label(wxWindow* parent, std::string_view label) {
    return new_label(parent, to_wx(label));
}

void make_bold(wxStaticText* label, float scale) {
    // The label's own SetFont first asks GTK for the old font.
    label->wxControl::SetFont(label->GetParent()->GetFont().Bold().Scaled(scale));
}

void name_after(wxWindow* control, std::string_view label) {
    set_accessible_name(control, plain_label(label));
}

wxStaticText* make_paragraph(wxWindow* parent, int columns, int lines) {
    return new wxStaticText(parent, wxID_ANY, "", wxDefaultPosition,
                            text_size(parent, {columns, lines}), wxST_NO_AUTORESIZE);
}

wxStaticText* make_wrapped_text(wxWindow* parent, std::string_view text, int columns) {
    auto* label = new_label(parent, wxControl::EscapeMnemonics(to_wx_label(text)));
    if (std::ssize(text) > columns) {
        label->Wrap(text_size(parent, {columns, 1}).x);
    }
    return label;
}

bool set_text(wxStaticText* label, std::string_view text) {
    const wxString wanted = to_wx_label(text);
    if (label->GetLabelText() == wanted) {
        return false;
    }
    label->SetLabelText(wanted);
    return true;
}

wxTextCtrl* make_reading_box(wxWindow* parent, std::string_view name, std::string_view text,
                             wxSize characters) {
    auto* box = new wxTextCtrl(parent, wxID_ANY, to_wx(text), wxDefaultPosition, wxDefaultSize,
                               wxTE_MULTILINE | wxTE_READONLY);
    box->SetMinSize(text_size(parent, characters));
    box->SetInsertionPoint(0);
    pad_text_box(box, gap);
    name_after(box, name);
    return box;
}

wxStaticText* add_figure(wxWindow* parent, wxSizer* grid, std::string_view name) {
    grid->Add(make_label(parent, name));
    wxStaticText* value = make_label(parent, "");
    make_bold(value);
    grid->Add(value);
    return value;
}

void give_focus(wxWindow* control) {
    control->Enable();
    control->SetFocus();
}

void grow_to_fit(wxWindow& window, wxSizer& sizer) {
    const wxSize smallest = sizer.GetMinSize();
    window.SetMinClientSize(smallest);
    wxSize size = window.GetClientSize();
    size.IncTo(smallest);
    if (size != window.GetClientSize()) {
        window.SetClientSize(size);
        wipe_traces(&window);
    }
}

void lay_out_again(wxWindow* window) {
    const std::vector<wxRect> before = places_in(window);
    window->Layout();
    if (places_in(window) != before) { // Repainting every time would flicker.
        wipe_traces(window);
    }
}

void finish_controls(wxWindow* window) {
    give_text_boxes_room(window);
    link_label_mnemonics(window);
}

wxSizer* finish_layout(wxWindow* window, wxSizer* content) {
    finish_controls(window);
    auto* outer = new wxBoxSizer(wxVERTICAL);
    outer->Add(content, wxSizerFlags(1).Expand().Border(wxALL, window->FromDIP(margin)));
    return outer;
}

} // namespace parlor
