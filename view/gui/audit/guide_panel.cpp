#include "view/gui/audit/guide_panel.h"

#include "controller/audit/words.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::audit {
namespace {

void show_password(const PasswordBox& box, const std::string& text, bool is_shown) {
    if (box.control()->GetValue() != to_wx(text)) {
        fill_box(box.control(), text);
        box.control()->SetInsertionPoint(0);
    }
    box.control()->Enable(is_shown); // Bullets are nothing to select or to copy.
}

} // namespace

GuidePanel::GuidePanel(wxWindow* parent, Makers make) : parent_(parent), make_(std::move(make)) {
    auto* heading = new wxBoxSizer(wxHORIZONTAL);
    account_ = new wxStaticText(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    make_bold(account_);
    account_->SetMinSize({1, account_->GetCharHeight()});
    heading->Add(make_label(parent, words::details_label()), wxSizerFlags().CentreVertical());
    heading->Add(account_, beside(parent, gap).Proportion(1));
    reasons_ = make_reading_box(parent, words::details_label(), "", {30, 6});

    sizer_->Add(heading, wxSizerFlags().Expand());
    sizer_->Add(reasons_, row_below(parent, gap, 1));
    sizer_->Add(make_steps(), row_below(parent, margin));
}

wxSizer* GuidePanel::make_steps() {
    auto* steps = new wxFlexGridSizer(2, parent_->FromDIP(wxSize(gap, gap)));
    steps->AddGrowableCol(1);
    const auto begin_step = [&](int number) {
        if (number > 1) { // An empty row sets the steps apart.
            steps->AddSpacer(0);
            steps->AddSpacer(0);
        }
        wxStaticText* label = make_label(parent_, words::guide::step("number"_a = number));
        make_bold(label);
        steps->Add(label, wxSizerFlags().CentreVertical());
    };

    begin_step(1);
    steps->Add(make_.button(Command::open_site));
    steps->AddSpacer(0);
    add_password(steps, old_password_, words::guide::old_password, Command::show_old_password,
                 Command::copy_old_password);

    begin_step(2);
    add_password(steps, new_password_, words::guide::new_password, Command::show_new_password,
                 Command::copy_new_password);
    auto* refused = new wxBoxSizer(wxHORIZONTAL);
    refused->Add(make_label(parent_, words::guide::if_refused()), wxSizerFlags().CentreVertical());
    refused->Add(make_.button(Command::another_password), beside(parent_, gap));
    steps->AddSpacer(0);
    steps->Add(refused);

    begin_step(3);
    done_ = make_.button(Command::done);
    steps->Add(done_, wxSizerFlags().Expand());
    // So that the two rows line up.
    for (const auto& pair : {show_boxes_, copy_buttons_}) {
        const int widest = std::max(pair.front()->GetBestSize().x, pair.back()->GetBestSize().x);
        pair.front()->SetMinSize({widest, -1});
        pair.back()->SetMinSize({widest, -1});
    }
    return steps;
}

/// The box has a row to itself, since a password that is cut off would look whole.
void GuidePanel::add_password(wxSizer* steps, std::optional<PasswordBox>& box,
                              const std::string& name, Command show, Command copy) {
    wxStaticText* label = make_label(parent_, name);
    wxTextCtrl* text =
        box.emplace(label, false, PasswordBox::Handlers{.copied = make_.copied}).control();
    text->SetEditable(false);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(label, wxSizerFlags(1).CentreVertical());
    row->Add(show_boxes_.emplace_back(make_.check_box(show)), beside(parent_, margin));
    row->Add(copy_buttons_.emplace_back(make_.button(copy)), beside(parent_, gap));
    text->MoveAfterInTabOrder(copy_buttons_.back());
    steps->Add(row, wxSizerFlags().Expand());
    steps->AddSpacer(0);
    steps->Add(text, wxSizerFlags().Expand());
}

void GuidePanel::show(const GuideState& state, const CommandStates& commands) {
    set_text(account_, state.account);
    fill_box(reasons_, state.reasons);
    show_password(*old_password_, state.old_password,
                  commands.checked.at(Command::show_old_password));
    show_password(*new_password_, state.new_password,
                  commands.checked.at(Command::show_new_password));
    if (done_->GetLabel() != to_wx(state.done_button)) {
        done_->SetLabel(to_wx(state.done_button));
    }
}

} // namespace parlor::audit
