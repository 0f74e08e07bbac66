#include "controller/password/controller.h"
#include "controller/password/words.h"
#include "view/gui/password/checklist_panel.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/password/tool.h"
#include "view/gui/password/verdict_card.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/meter.h"
#include "view/gui/widgets/text/password_box.h"

#include <wx/timer.h>

namespace parlor::embedded {
std::string_view password_svg();
}

namespace parlor::password {
namespace {

class Frame final : public ToolFrame, private View {
public:
    Frame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_password_row(), wxSizerFlags().Expand());
        verdict_ = new VerdictCard(panel());
        content->Add(verdict_, row_below(this, margin, 3));
        content->Add(make_breach_row(), row_below(this, gap));
        content->Add(make_actions(), row_below(this, gap));
        content->Add(make_results(), row_below(this, margin, 2));
        progress_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
            progress_->Pulse();
            controller_.check_progress();
        });
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const bool cancels = key.GetKeyCode() == WXK_ESCAPE && progress_timer_.IsRunning();
            cancels ? run(Command::cancel) : key.Skip();
        });
        controller_.show();
        focus(Field::password);
        set_content(content, {740, 580});
    }

private:
    wxSizer* make_password_row() {
        wxFlexGridSizer* grid = make_form_grid(this);
        wxStaticText* label = make_label(panel(), words::password_label());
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

    wxSizer* make_breach_row() {
        check_for_breaches_ = make_button(Command::check_for_breaches);
        check_for_breaches_->SetMinSize(check_for_breaches_->GetBestSize());
        breach_row_ = new wxBoxSizer(wxHORIZONTAL);
        breach_row_->Add(check_for_breaches_, wxSizerFlags().CentreVertical());
        breach_row_->SetMinSize(text_size(panel(), {1, 2}));
        return breach_row_;
    }

    /// Only when they are first needed, so that the window opens sooner.
    void make_online_controls() {
        cancel_ = make_button(Command::cancel);
        cancel_->MoveAfterInTabOrder(check_for_breaches_);
        progress_ = new Meter(panel(), password_words::asking_online(), 1);
        online_fault_ = make_paragraph(panel(), 50, 2);
        breach_row_->Add(cancel_, beside(this, gap));
        breach_row_->Add(progress_, beside(this, gap).Proportion(1));
        breach_row_->Add(online_fault_, beside(this, margin).Proportion(1));
    }

    wxSizer* make_actions() {
        wxSizer* row = make_form_row(this);
        minimum_ = add_number_field(panel(), row, words::minimum_label());
        on_edit(minimum_, [this](std::string text) { controller_.edit_minimum(std::move(text)); });
        row->Add(make_button(Command::check), beside(this, margin));
        row->Add(make_button(Command::generate), wxSizerFlags().CentreVertical());
        row->Add(
            make_menu_button(words::more(), {Command::generate_passphrase, Command::generate_pin,
                                             Command::generate_key, Command::generator_options}),
            wxSizerFlags().CentreVertical());
        return row;
    }

    wxSizer* make_results() {
        auto* criteria = new wxBoxSizer(wxVERTICAL);
        policy_ =
            new wxStaticText(panel(), wxID_ANY, "", wxDefaultPosition, text_size(panel(), {1, 1}),
                             wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
        criteria->Add(policy_, wxSizerFlags().Expand());
        checklist_ = new ChecklistPanel(panel());
        criteria->Add(checklist_, row_below(this, gap, 1));

        auto* list = new wxBoxSizer(wxVERTICAL);
        characters_ = add_list_field(panel(), list, words::characters_label(), {36, 6});

        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(criteria, wxSizerFlags(2).Expand());
        columns->Add(list, wxSizerFlags(3).Expand().Border(wxLEFT, FromDIP(margin)));
        return columns;
    }

    void forward(CommandId command) override {
        if (const auto policy = command.as<ListedItem>()) {
            controller_.choose_policy(static_cast<std::size_t>(*policy));
        } else {
            controller_.run(command.as<Command>().value());
        }
    }
    void closing(bool /*can_ask*/) override {
        progress_timer_.Stop();
        controller_.finish();
    }

    void show(const State& state) override {
        set_text(policy_, state.policy);
        fill_box(minimum_, state.minimum);
        if (!state.minimum_enabled && minimum_->HasFocus()) {
            focus(Field::password);
        }
        minimum_->Enable(state.minimum_enabled);
        password_->set_masked(state.hidden);
        fill_box(password_->control(), state.password);
        verdict_->show(state.verdict);
        show_online_check(state);
        checklist_->show(state.policy, state.checklist);
        fill_items(characters_, state.characters);
        show_commands(state.commands);
        show_status(state.status);
    }

    void show_online_check(const State& state) {
        if (cancel_ == nullptr && !state.asking_online) {
            return;
        }
        if (cancel_ == nullptr) {
            make_online_controls();
        }
        if (check_for_breaches_->GetLabel() != to_wx(state.breach_button)) {
            check_for_breaches_->SetLabel(to_wx(state.breach_button));
        }
        set_text(online_fault_, state.online_fault);
        if (state.asking_online != progress_timer_.IsRunning()) {
            if (cancel_->HasFocus()) {
                check_for_breaches_->SetFocus();
            }
            state.asking_online ? void(progress_timer_.Start(50)) : progress_timer_.Stop();
            cancel_->Show(state.asking_online);
            progress_->Show(state.asking_online);
            online_fault_->Show(!state.asking_online);
            refit();
        }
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
    wxStaticText* policy_ = nullptr;
    wxTextCtrl* minimum_ = nullptr;
    std::unique_ptr<PasswordBox> password_;
    VerdictCard* verdict_ = nullptr;
    wxSizer* breach_row_ = nullptr;
    wxButton* check_for_breaches_ = nullptr;
    wxButton* cancel_ = nullptr;
    Meter* progress_ = nullptr;
    wxStaticText* online_fault_ = nullptr;
    wxTimer progress_timer_;
    ChecklistPanel* checklist_ = nullptr;
    wxListBox* characters_ = nullptr;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::password_svg(), make_frame<Frame>};
}

} // namespace parlor::password
