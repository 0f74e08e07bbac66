#include "controller/password/password_controller.h"
#include "controller/password/password_text.h"
#include "view/gui/password/checklist_panel.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/messages.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/password_box.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/gauge.h>

namespace parlor {
namespace {

class PasswordFrame final : public ToolFrame, private PasswordView {
public:
    explicit PasswordFrame(const Services& services)
        : ToolFrame(services, WindowId::password),
          controller_(*this, services.store, services.clipboard, system_random) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_fields(), wxSizerFlags().Expand());
        content->Add(make_actions(), row_below(this, margin));
        content->Add(make_results(), row_below(this, margin, 1));
        content->Add(make_ratings(), row_below(this, margin + gap));
        bind_events();
        controller_.start();
        set_content(content, {720, 520});
    }

private:
    static constexpr int text_columns = 56;

    wxSizer* make_fields() {
        wxFlexGridSizer* grid = make_form_grid(this);
        policy_ = add_choice_field(panel(), grid, password_labels::policy);
        minimum_ = add_number_field(panel(), grid, password_labels::minimum);

        wxStaticText* label = make_label(panel(), password_labels::password);
        password_ = std::make_unique<PasswordBox>(
            label, false,
            PasswordBox::Handlers{
                [this](const std::string& text) { controller_.edit_password(text); },
                [this](const std::string& text) { controller_.copy_part(text); }});
        hide_ = new wxCheckBox(panel(), wxID_ANY, to_wx(password_labels::hide));
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(password_->control(), wxSizerFlags(1).CentreVertical());
        row->Add(hide_, beside());
        row->Add(make_button(PasswordCommand::copy), beside());
        grid->Add(label, wxSizerFlags().CentreVertical());
        grid->Add(row, wxSizerFlags().Expand());
        return grid;
    }

    wxSizer* make_actions() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        wxButton* check_button = make_button(PasswordCommand::check);
        check_button->SetDefault();
        row->Add(check_button, wxSizerFlags().CentreVertical());
        row->Add(make_button(PasswordCommand::generate), beside(gap));
        row->Add(make_button(PasswordCommand::generator_options), beside(gap));
        auto* rows = new wxBoxSizer(wxVERTICAL);
        rows->Add(row);
        note_ = make_paragraph(panel(), text_columns + 10, 1);
        rows->Add(note_, row_below(this, gap));
        return rows;
    }

    wxSizer* make_results() {
        auto* criteria = new wxBoxSizer(wxVERTICAL);
        criteria->Add(make_label(panel(), "Criteria:"));
        checklist_ = new ChecklistPanel(panel());
        criteria->Add(checklist_, row_below(this, gap, 1));

        auto* list = new wxBoxSizer(wxVERTICAL);
        characters_ = add_list_field(panel(), list, password_labels::characters, {36, 6});

        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(criteria, wxSizerFlags().Expand());
        columns->Add(list, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(margin)));
        return columns;
    }

    wxSizer* make_ratings() {
        wxFlexGridSizer* grid = make_form_grid(this);
        add_form_label(panel(), grid, "Strength:");
        meter_ = new wxGauge(panel(), wxID_ANY, StrengthDisplay::levels);
        meter_->SetMinSize({FromDIP(100), wxDefaultCoord});
        name_after(meter_, "Strength");
        strength_ = make_paragraph(panel(), text_columns, 1);
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(meter_, wxSizerFlags().CentreVertical());
        row->Add(strength_, beside().Proportion(1));
        grid->Add(row, wxSizerFlags().Expand());
        const auto add_line = [&](std::string_view label) {
            add_form_label(panel(), grid, label);
            wxStaticText* line = make_paragraph(panel(), text_columns, 1);
            grid->Add(line, wxSizerFlags().Expand());
            return line;
        };
        advice_ = add_line("Advice:");
        breaches_ = add_line("Breaches:");
        return grid;
    }

    [[nodiscard]] wxSizerFlags beside(int space = margin) const {
        return wxSizerFlags().CentreVertical().Border(wxLEFT, FromDIP(space));
    }

    void bind_events() {
        using Id = PasswordCommand;
        on(Id::check, [this] { controller_.check(); });
        on(Id::generate, [this] { controller_.generate(); });
        on(Id::generator_options, [this] { controller_.edit_generator_options(); });
        on(Id::copy, [this] { controller_.copy(); });
        on(Id::hide, [this] { controller_.toggle_hidden(); });
        on(Id::use_standard, [this] { controller_.use_policy(std::string(standard_policy_name)); });
        on(Id::use_nist, [this] { controller_.use_policy(std::string(nist_policy_name)); });
        on(Id::next_policy, [this] { controller_.use_next_policy(); });
        on(Id::edit_policies, [this] { controller_.edit_policies(); });
        on(Id::site_rules, [this] { controller_.pick_site(); });
        on(Id::breach_file, [this] { controller_.choose_breach_file(); });
        hide_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { run(Id::hide); });
        minimum_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            controller_.edit_minimum(from_wx(minimum_->GetValue()));
        });
        policy_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            controller_.use_policy(from_wx(event.GetString()));
        });
        Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
            controller_.finish();
            event.Skip();
        });
    }

    void show(const PasswordDisplay& display) override {
        fill_items(policy_, display.policies);
        policy_->SetSelection(static_cast<int>(display.policy_in_use));
        if (!display.minimum_enabled && minimum_->HasFocus()) {
            focus(PasswordField::password);
        }
        minimum_->Enable(display.minimum_enabled);
        password_->set_masked(display.hidden);
        hide_->SetValue(display.hidden);
        check(PasswordCommand::hide, display.hidden);
        enable(PasswordCommand::copy, display.can_copy);
        fill_message(note_, display.note);
        if (checklist_->show(display.checklist) && IsShown()) {
            refit();
        }
        fill_items(characters_, display.characters);
        meter_->SetValue(display.strength.level);
        set_text(strength_, display.strength.summary);
        set_text(advice_, display.strength.advice);
        set_text(breaches_, display.breaches);
        if (display.status != std::exchange(status_, display.status)) {
            set_status(status_);
            announce(GetStatusBar(), status_);
        }
    }

    [[nodiscard]] wxTextCtrl* box_of(PasswordField field) const {
        return field == PasswordField::minimum ? minimum_ : password_->control();
    }

    void set_field(PasswordField field, const std::string& text) override {
        fill_box(box_of(field), text);
        box_of(field)->SetInsertionPointEnd();
    }

    void focus(PasswordField field) override {
        box_of(field)->SetFocus();
        box_of(field)->SelectAll();
    }

    void warn(const std::string& title, const std::string& text) override {
        show_warning(this, title, text);
    }

    bool confirm_replace(const std::string& question) override {
        return confirm(this, "Replace Policy", question, "&Replace");
    }

    std::optional<std::string> ask_for_password(const std::string& prompt, const std::string& text,
                                                bool hidden) override {
        return show_reprompt_dialog(this, prompt, text, hidden);
    }

    std::optional<GeneratorForm> ask_for_options(const GeneratorForm& form,
                                                 const PreviewGenerator& preview) override {
        return show_generator_dialog(this, form, preview);
    }

    void ask_for_breach_path(const std::string& path, const SubmitText& submit) override {
        show_breach_dialog(this, path, submit);
    }

    void edit_policies(PolicyEditor& editor) override { show_policy_dialog(this, editor); }
    bool pick_site(SitePicker& picker) override { return show_site_dialog(this, picker); }

    PasswordController controller_;
    wxChoice* policy_ = nullptr;
    wxTextCtrl* minimum_ = nullptr;
    std::unique_ptr<PasswordBox> password_;
    wxCheckBox* hide_ = nullptr;
    wxStaticText* note_ = nullptr;
    ChecklistPanel* checklist_ = nullptr;
    wxListBox* characters_ = nullptr;
    wxGauge* meter_ = nullptr;
    wxStaticText* strength_ = nullptr;
    wxStaticText* advice_ = nullptr;
    wxStaticText* breaches_ = nullptr;
    std::string status_;
};

} // namespace

wxFrame* make_password_frame(const Services& services) {
    return new PasswordFrame(services);
}

} // namespace parlor
