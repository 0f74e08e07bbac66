#include "controller/password/policy_editor.h"
#include "controller/shell/command_table.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/messages.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/button.h>

namespace parlor {
namespace {

class PolicyDialog final : public wxDialog {
public:
    PolicyDialog(wxWindow* parent, PolicyEditor& editor)
        : wxDialog(parent, wxID_ANY, "Policies", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          editor_(editor) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_heading(), wxSizerFlags().Expand());
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(make_limits(), wxSizerFlags(1).Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_classes());
        content->Add(columns, row_below(this, margin));
        add_rules(content);
        finish_dialog(*this, content, wxOK | wxCANCEL);
        FindWindow(wxID_OK)->SetLabel("&Save and Use");
        GetSizer()->SetSizeHints(this);
        bind_events();
        show();
        name_->SetFocus();
    }

private:
    struct ClassRow {
        wxCheckBox* allowed = nullptr;
        wxTextCtrl* required = nullptr;
    };

    wxSizer* make_heading() {
        wxFlexGridSizer* grid = make_form_grid(this);
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        choice_ = add_choice_field(this, grid, "&Policy:");
        grid->Detach(choice_);
        row->Add(choice_, wxSizerFlags(1).CentreVertical());
        delete_ = add_button(row, "&Delete…", [this] { delete_policy(); });
        add_button(row, "From a Si&te…", [this] { take_site(); });
        grid->Add(row, wxSizerFlags().Expand());
        name_ = add_text_field(this, grid, "&Name:");
        return grid;
    }

    wxSizer* make_limits() {
        wxFlexGridSizer* grid = make_form_grid(this);
        min_length_ = add_number_field(this, grid, "&Minimum length:");
        max_length_ = add_number_field(this, grid, "Ma&ximum length:");
        max_repeating_ = add_number_field(this, grid, "Most ali&ke in a row:");
        max_sequential_ = add_number_field(this, grid, "Most in se&quence:");
        also_allowed_ = add_text_field(this, grid, "&Also allowed:");
        forbidden_ = add_text_field(this, grid, "&Forbidden:");
        return grid;
    }

    wxSizer* make_classes() {
        wxFlexGridSizer* grid = make_form_grid(this);
        add_form_label(this, grid, "Allowed");
        add_form_label(this, grid, "Required");
        auto* row = classes_.data();
        for (const char* label :
             {"Cap&ital letters", "&Lowercase letters", "Num&bers", "Sp&ecial characters"}) {
            row->allowed = new wxCheckBox(this, wxID_ANY, label);
            row->required = make_number_box(this, plain_label(label) + " required");
            grid->Add(row->allowed, wxSizerFlags().CentreVertical());
            grid->Add(row->required);
            ++row;
        }
        everything_ = new wxCheckBox(this, wxID_ANY, "An&y character, in any script");
        grid->Add(everything_, wxSizerFlags().Border(wxTOP, FromDIP(gap)));
        return grid;
    }

    void add_rules(wxSizer* content) {
        content->Add(
            make_label(this,
                       "The same as &rules, in Apple's language. You can paste a site's here:"),
            row_below(this, margin));
        rules_ =
            new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE);
        rules_->SetMinSize({1, 4 * GetCharHeight()});
        pad_text_box(rules_);
        name_after(rules_, "Rules");
        content->Add(rules_, row_below(this, gap, 1));
        message_ = make_paragraph(this, 60, 3);
        content->Add(message_, row_below(this, gap));
    }

    wxButton* add_button(wxSizer* row, std::string_view label,
                         const std::function<void()>& action) {
        auto* button = new wxButton(this, wxID_ANY, to_wx(label));
        button->Bind(wxEVT_BUTTON, [action](wxCommandEvent&) { action(); });
        row->Add(button, wxSizerFlags().CentreVertical().Border(wxLEFT, FromDIP(gap)));
        return button;
    }

    void bind_events() {
        const auto forward = [this](wxTextCtrl* box,
                                    void (PolicyEditor::*edit)(const std::string&)) {
            box->Bind(wxEVT_TEXT, [this, box, edit](wxCommandEvent&) {
                (editor_.*edit)(from_wx(box->GetValue()));
                show();
            });
        };
        forward(name_, &PolicyEditor::edit_name);
        forward(forbidden_, &PolicyEditor::edit_forbidden);
        forward(rules_, &PolicyEditor::edit_rules);
        // What the other boxes send comes up to the dialog.
        const auto edit_form = [this](wxCommandEvent&) {
            editor_.edit_form(form());
            show();
        };
        Bind(wxEVT_TEXT, edit_form);
        Bind(wxEVT_CHECKBOX, edit_form);
        choice_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            editor_.choose(static_cast<std::size_t>(event.GetSelection()));
            show();
        });
        Bind(
            wxEVT_BUTTON,
            [this](wxCommandEvent& event) {
                event.Skip(editor_.save());
                show();
            },
            wxID_OK);
    }

    void delete_policy() {
        const PolicyEditorDisplay& display = editor_.display();
        if (confirm(this, "Delete Policy",
                    "Delete the policy \"" + display.choices[display.chosen] + "\"?", "&Delete")) {
            editor_.delete_chosen();
            name_->SetFocus();
            show();
        }
    }

    void take_site() {
        SitePicker picker = editor_.site_picker();
        if (show_site_dialog(this, picker) && picker.choice()) {
            editor_.take_site(*picker.choice());
            show();
        }
    }

    [[nodiscard]] PolicyForm form() const {
        PolicyForm typed{.min_length = from_wx(min_length_->GetValue()),
                         .max_length = from_wx(max_length_->GetValue()),
                         .allows_everything = everything_->GetValue(),
                         .also_allowed = from_wx(also_allowed_->GetValue()),
                         .max_repeating = from_wx(max_repeating_->GetValue()),
                         .max_sequential = from_wx(max_sequential_->GetValue())};
        std::ranges::transform(classes_, typed.classes.begin(), [](const ClassRow& row) {
            return PolicyForm::CharacterClass{row.allowed->GetValue(),
                                              from_wx(row.required->GetValue())};
        });
        return typed;
    }

    void show() {
        const PolicyEditorDisplay& display = editor_.display();
        fill_items(choice_, display.choices);
        choice_->SetSelection(static_cast<int>(display.chosen));
        delete_->Enable(display.can_delete);
        fill_box(name_, display.policy.name);
        fill_box(forbidden_, display.policy.forbidden);
        fill_box(rules_, display.policy.rules);
        fill_box(min_length_, display.form.min_length);
        fill_box(max_length_, display.form.max_length);
        fill_box(max_repeating_, display.form.max_repeating);
        fill_box(max_sequential_, display.form.max_sequential);
        fill_box(also_allowed_, display.form.also_allowed);
        everything_->SetValue(display.form.allows_everything);
        also_allowed_->Enable(!display.form.allows_everything);
        for (std::size_t index = 0; index < classes_.size(); ++index) {
            classes_[index].allowed->SetValue(display.form.classes[index].allowed);
            classes_[index].allowed->Enable(!display.form.allows_everything);
            fill_box(classes_[index].required, display.form.classes[index].required);
        }
        fill_message(message_, display.message);
    }

    PolicyEditor& editor_;
    wxChoice* choice_ = nullptr;
    wxButton* delete_ = nullptr;
    wxTextCtrl* name_ = nullptr;
    wxTextCtrl* min_length_ = nullptr;
    wxTextCtrl* max_length_ = nullptr;
    wxTextCtrl* max_repeating_ = nullptr;
    wxTextCtrl* max_sequential_ = nullptr;
    wxTextCtrl* also_allowed_ = nullptr;
    wxTextCtrl* forbidden_ = nullptr;
    std::array<ClassRow, 4> classes_;
    wxCheckBox* everything_ = nullptr;
    wxTextCtrl* rules_ = nullptr;
    wxStaticText* message_ = nullptr;
};

} // namespace

void show_policy_dialog(wxWindow* parent, PolicyEditor& editor) {
    PolicyDialog(parent, editor).ShowModal();
}

} // namespace parlor
