#include "controller/password/policies_controller.h"
#include "controller/password/words.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::password {
namespace {

class PoliciesDialog final : public ControlledDialog<PoliciesController> {
public:
    PoliciesDialog(wxWindow* parent, Checker& checker)
        : ControlledDialog(parent, words::policies::title(), resizable, checker) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_heading(), wxSizerFlags().Expand());
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(make_limits(), wxSizerFlags(1).Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_classes());
        content->Add(columns, row_below(this, margin));
        content->Add(make_company(), row_below(this, gap, 1));
        add_rules(content);
        finish_with_ok(content, Command::save)->SetLabel(to_wx(words::policies::save()));
        // Escape and the title bar's button press Cancel too. The question waits until the key has
        // passed, or Wine would answer it with the same Escape.
        Bind(
            wxEVT_BUTTON, [this](wxCommandEvent&) { CallAfter([this] { run(Command::cancel); }); },
            wxID_CANCEL);
        GetSizer()->SetSizeHints(this);
        forward_edits();
        controller().show();
        focus();
    }

private:
    struct ClassRow {
        wxCheckBox* allowed = nullptr;
        wxTextCtrl* required = nullptr;
    };

    wxSizer* make_heading() {
        wxFlexGridSizer* grid = make_form_grid(this);
        choice_ = add_choice_field(this, grid, words::policies::policy(), 28);
        add_beside(choice_, {make_button(Command::remove, words::policies::remove()),
                             make_button(Command::from_site, words::policies::from_site())});
        name_ = add_text_field(this, grid, words::policies::name());
        return grid;
    }

    wxSizer* make_limits() {
        wxFlexGridSizer* grid = make_form_grid(this);
        min_length_ = add_number_field(this, grid, words::policies::min_length());
        max_length_ = add_number_field(this, grid, words::policies::max_length());
        max_repeating_ = add_number_field(this, grid, words::policies::max_repeating());
        max_sequential_ = add_number_field(this, grid, words::policies::max_sequential());
        one_of_ = add_text_field(this, grid, words::policies::one_of());
        also_allowed_ = add_text_field(this, grid, words::policies::also_allowed());
        forbidden_ = add_text_field(this, grid, words::policies::forbidden());
        return grid;
    }

    wxSizer* make_classes() {
        wxFlexGridSizer* grid = make_form_grid(this);
        add_form_label(this, grid, words::policies::allowed());
        add_form_label(this, grid, words::policies::required());
        auto* row = classes_.data();
        for (const words::policies::CharacterClass& named : words::policies::classes) {
            row->allowed = new wxCheckBox(this, wxID_ANY, to_wx(named.label()));
            row->required = make_number_box(this, named.count_name());
            grid->Add(row->allowed, wxSizerFlags().CentreVertical());
            grid->Add(row->required);
            ++row;
        }
        everything_ = new wxCheckBox(this, wxID_ANY, to_wx(words::policies::everything()));
        grid->Add(everything_, wxSizerFlags().Border(wxTOP, FromDIP(gap)));
        return grid;
    }

    wxSizer* make_company() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(this, words::policies::banned()));
        banned_ = make_lines_box(words::policies::banned());
        row->Add(banned_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
        wxFlexGridSizer* grid = make_form_grid(this);
        min_classes_ = add_number_field(this, grid, words::policies::min_classes());
        lowest_verdict_ = add_choice_field(this, grid, words::policies::lowest_verdict(), 15);
        row->Add(grid);
        return row;
    }

    wxTextCtrl* make_lines_box(std::string_view name) {
        auto* box =
            new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE);
        box->SetMinSize(text_size(this, {24, 3}) + FromDIP(wxSize(0, gap)));
        pad_text_box(box, gap);
        name_after(box, name);
        return box;
    }

    void add_rules(wxSizer* content) {
        content->Add(make_label(this, words::policies::rules_label()), row_below(this, margin));
        rules_ = make_lines_box(words::policies::rules_name());
        content->Add(rules_, row_below(this, gap, 1));
        message_ = make_paragraph(this, 60, 3);
        content->Add(message_, row_below(this, gap));
    }

    void forward_edits() {
        on_select(choice_, [this](std::size_t place) { controller().choose(place); });
        on_edit(name_, [this](std::string text) { controller().edit_name(std::move(text)); });
        on_edit(forbidden_,
                [this](std::string text) { controller().edit_forbidden(std::move(text)); });
        on_edit(rules_, [this](std::string text) { controller().edit_rules(std::move(text)); });
        on_edit(banned_, [this](const std::string&) { report_company(); });
        on_edit(min_classes_, [this](const std::string&) { report_company(); });
        on_select(lowest_verdict_, [this](std::size_t) { report_company(); });
        // What the other boxes send comes up to the dialog.
        for (const auto& type : {wxEVT_TEXT, wxEVT_CHECKBOX}) {
            Bind(type, [this](wxCommandEvent&) { controller().edit_form(form()); });
        }
    }

    void report_company() {
        controller().edit_company({from_wx(min_classes_->GetValue()), from_wx(banned_->GetValue()),
                                   static_cast<std::size_t>(lowest_verdict_->GetSelection())});
    }

    [[nodiscard]] PolicyForm form() const {
        PolicyForm typed{.min_length = from_wx(min_length_->GetValue()),
                         .max_length = from_wx(max_length_->GetValue()),
                         .allows_everything = everything_->GetValue(),
                         .also_allowed = from_wx(also_allowed_->GetValue()),
                         .max_repeating = from_wx(max_repeating_->GetValue()),
                         .max_sequential = from_wx(max_sequential_->GetValue()),
                         .one_of = from_wx(one_of_->GetValue())};
        std::ranges::transform(classes_, typed.classes.begin(), [](const ClassRow& row) {
            return PolicyForm::CharacterClass{row.allowed->GetValue(),
                                              from_wx(row.required->GetValue())};
        });
        return typed;
    }

    void show(const State& state) override {
        fill_items(choice_, state.choices, state.chosen);
        fill_box(name_, state.policy.name);
        fill_box(forbidden_, state.policy.forbidden);
        fill_box(rules_, state.policy.rules);
        fill_box(min_length_, state.form.min_length);
        fill_box(max_length_, state.form.max_length);
        fill_box(max_repeating_, state.form.max_repeating);
        fill_box(max_sequential_, state.form.max_sequential);
        fill_box(one_of_, state.form.one_of);
        fill_box(also_allowed_, state.form.also_allowed);
        fill_box(min_classes_, state.company.min_classes);
        fill_box(banned_, state.company.banned_words);
        fill_items(lowest_verdict_, state.verdicts, state.company.lowest_verdict);
        everything_->SetValue(state.form.allows_everything);
        also_allowed_->Enable(state.allowed_enabled);
        for (std::size_t index = 0; index < classes_.size(); ++index) {
            classes_[index].allowed->SetValue(state.form.classes[index].allowed);
            classes_[index].allowed->Enable(state.allowed_enabled);
            fill_box(classes_[index].required, state.form.classes[index].required);
        }
        fill_message(message_, state.message);
        show_on_controls(state.commands);
    }

    /// A stray key must not land in a saved policy's name.
    void focus() override {
        if (name_->IsEmpty()) {
            name_->SetFocus();
        } else {
            CallAfter([this] { choice_->SetFocus(); }); // GTK's takes no focus until it is shown.
        }
    }

    std::optional<NamedPolicy> open_site_rules(PasswordSettings& settings) override {
        return run_site_dialog(this, settings);
    }

    wxChoice* choice_ = nullptr;
    wxTextCtrl* name_ = nullptr;
    wxTextCtrl* min_length_ = nullptr;
    wxTextCtrl* max_length_ = nullptr;
    wxTextCtrl* max_repeating_ = nullptr;
    wxTextCtrl* max_sequential_ = nullptr;
    wxTextCtrl* one_of_ = nullptr;
    wxTextCtrl* also_allowed_ = nullptr;
    wxTextCtrl* forbidden_ = nullptr;
    std::array<ClassRow, 4> classes_;
    wxCheckBox* everything_ = nullptr;
    wxTextCtrl* banned_ = nullptr;
    wxTextCtrl* min_classes_ = nullptr;
    wxChoice* lowest_verdict_ = nullptr;
    wxTextCtrl* rules_ = nullptr;
    wxStaticText* message_ = nullptr;
};

} // namespace

void run_policies_dialog(wxWindow* parent, Checker& checker) {
    PoliciesDialog(parent, checker).ShowModal();
}

} // namespace parlor::password
