#include "controller/password/controller.h"
#include "controller/password/words.h"
#include "view/gui/password/checklist_panel.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/password/tool.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/meter.h"
#include "view/gui/widgets/password_box.h"

namespace parlor::embedded {
std::string_view password_svg();
}

namespace parlor::password {
namespace {

class Frame final : public ToolFrame, private View {
public:
    Frame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_fields(), wxSizerFlags().Expand());
        content->Add(make_actions(), row_below(this, margin));
        content->Add(make_results(), row_below(this, margin, 1));
        content->Add(make_ratings(), row_below(this, margin + gap));
        Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
            controller_.finish();
            event.Skip();
        });
        controller_.show();
        focus(Field::password);
        set_content(content, {720, 520});
    }

private:
    static constexpr int text_columns = 56;

    wxSizer* make_fields() {
        wxFlexGridSizer* grid = make_form_grid(this);
        policy_ = add_choice_field(panel(), grid, words::policy_label, 28);
        on_select(policy_, [this](std::size_t place) { controller_.choose_policy(place); });
        minimum_ = add_number_field(panel(), grid, words::minimum_label);
        on_edit(minimum_, [this](std::string text) { controller_.edit_minimum(std::move(text)); });

        wxStaticText* label = make_label(panel(), words::password_label);
        password_ = std::make_unique<PasswordBox>(
            label, false,
            PasswordBox::Handlers{
                [this](const std::string& text) { controller_.edit_password(text); },
                [this](const std::string& text) { controller_.copy_part(text); }});
        grid->Add(label, wxSizerFlags().CentreVertical());
        grid->Add(password_->control());
        add_beside(password_->control(),
                   {make_check_box(Command::hide), make_button(Command::copy)});
        return grid;
    }

    wxSizer* make_actions() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_button(Command::check), wxSizerFlags().CentreVertical());
        row->Add(make_button(Command::generate), beside(this, gap));
        row->Add(make_button(Command::generator_options), beside(this, gap));
        auto* rows = new wxBoxSizer(wxVERTICAL);
        rows->Add(row);
        note_ = make_paragraph(panel(), text_columns + 10, 1);
        rows->Add(note_, row_below(this, gap));
        return rows;
    }

    wxSizer* make_results() {
        auto* criteria = new wxBoxSizer(wxVERTICAL);
        criteria->Add(make_label(panel(), words::criteria_label));
        checklist_ = new ChecklistPanel(panel());
        criteria->Add(checklist_, row_below(this, gap, 1));

        auto* list = new wxBoxSizer(wxVERTICAL);
        characters_ = add_list_field(panel(), list, words::characters_label, {36, 6});

        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(criteria, wxSizerFlags().Expand());
        columns->Add(list, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(margin)));
        return columns;
    }

    wxSizer* make_ratings() {
        wxFlexGridSizer* grid = make_form_grid(this);
        add_form_label(panel(), grid, words::strength_label);
        meter_ = new Meter(panel(), plain_label(words::strength_label), StrengthState::levels,
                           Meter::Kind::level);
        meter_->SetMinSize({FromDIP(100), wxDefaultCoord});
        strength_ = make_paragraph(panel(), text_columns, 1);
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(meter_, wxSizerFlags().CentreVertical());
        row->Add(strength_, beside(this, margin).Proportion(1));
        grid->Add(row, wxSizerFlags().Expand());
        const auto add_line = [&](std::string_view label) {
            add_form_label(panel(), grid, label);
            wxStaticText* line = make_paragraph(panel(), text_columns, 1);
            grid->Add(line, wxSizerFlags().Expand());
            return line;
        };
        advice_ = add_line(words::advice_label);
        breaches_ = add_line(words::breaches_label);
        return grid;
    }

    void forward(CommandId command) override { controller_.run(command.as<Command>().value()); }

    void show(const State& state) override {
        fill_items(policy_, state.policies, state.policy_in_use);
        fill_box(minimum_, state.minimum);
        if (!state.minimum_enabled && minimum_->HasFocus()) {
            focus(Field::password);
        }
        minimum_->Enable(state.minimum_enabled);
        password_->set_masked(state.hidden);
        fill_box(password_->control(), state.password);
        set_text(note_, state.note);
        if (checklist_->show(state.checklist) && IsShown()) {
            refit();
        }
        fill_items(characters_, state.characters);
        meter_->show(state.strength.level);
        set_text(strength_, state.strength.summary);
        set_text(advice_, state.strength.advice);
        set_text(breaches_, state.breaches);
        show_commands(state.commands);
        show_status(state.status);
    }

    void focus(Field field) override {
        wxTextCtrl* box = field == Field::minimum ? minimum_ : password_->control();
        box->SetFocus();
        box->SelectAll();
    }

    void open_generator_options(Checker& checker) override { run_generator_dialog(this, checker); }
    void open_breach_file(Checker& checker) override { run_breach_dialog(this, checker); }
    void open_policies(Checker& checker) override { run_policies_dialog(this, checker); }
    std::optional<NamedPolicy> open_site_rules(PasswordSettings& settings) override {
        return run_site_dialog(this, settings);
    }

    Controller controller_{*this, services(), system_random};
    wxChoice* policy_ = nullptr;
    wxTextCtrl* minimum_ = nullptr;
    std::unique_ptr<PasswordBox> password_;
    wxStaticText* note_ = nullptr;
    ChecklistPanel* checklist_ = nullptr;
    wxListBox* characters_ = nullptr;
    Meter* meter_ = nullptr;
    wxStaticText* strength_ = nullptr;
    wxStaticText* advice_ = nullptr;
    wxStaticText* breaches_ = nullptr;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::password_svg(), make_frame<Frame>};
}

} // namespace parlor::password
