#include "view/gui/shell/choice_dialog.h"

#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"

#include <wx/button.h>

namespace parlor {
namespace {

constexpr int choice_columns = 70;

std::optional<std::size_t> choose_from_list(wxWindow* parent, const Choice& choice) {
    Dialog dialog(parent, choice.title, Dialog::resizable);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, choice.text, choice_columns));
    content->AddSpacer(dialog.FromDIP(margin));
    wxListBox* list = add_list_field(&dialog, content, choice.list_label, {choice_columns, 10});
    fill_items(list, choice.actions, 0);
    std::size_t chosen = 0;
    on_select(list, [&](std::size_t place) { chosen = place; });
    list->Bind(wxEVT_LISTBOX_DCLICK, [&](wxCommandEvent&) { dialog.EndModal(wxID_OK); });
    dialog.finish(content, wxOK | wxCANCEL);
    list->SetFocus();
    return dialog.ShowModal() == wxID_OK ? std::optional(chosen) : std::nullopt;
}

std::optional<std::size_t> choose_by_button(wxWindow* parent, const Choice& choice) {
    Dialog dialog(parent, choice.title, Dialog::fixed);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, choice.text, choice_columns));

    std::optional<std::size_t> chosen;
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    const wxSizerFlags spaced = wxSizerFlags().Border(wxRIGHT, dialog.FromDIP(gap));
    for (std::size_t place = 0; place < choice.actions.size(); ++place) {
        auto* button = new wxButton(&dialog, wxID_ANY, to_wx(choice.actions[place]));
        button->Bind(wxEVT_BUTTON, [&, place](wxCommandEvent&) {
            chosen = place;
            dialog.EndModal(wxID_OK);
        });
        buttons->Add(button, spaced);
    }
    auto* cancel = new wxButton(&dialog, wxID_CANCEL);
    buttons->AddStretchSpacer();
    buttons->Add(cancel);
    content->Add(buttons, row_below(&dialog, margin));

    dialog.SetIcons(window_icons());
    dialog.SetSizerAndFit(finish_layout(&dialog, content));
    dialog.CentreOnParent();
    cancel->SetDefault();
    cancel->SetFocus();
    dialog.ShowModal();
    return chosen;
}

} // namespace

std::optional<std::size_t> run_choice_dialog(wxWindow* parent, const Choice& choice) {
    return choice.list_label.empty() ? choose_by_button(parent, choice)
                                     : choose_from_list(parent, choice);
}

} // namespace parlor
