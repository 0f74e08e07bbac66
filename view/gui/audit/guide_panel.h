#pragma once

#include "controller/audit/state.h"
#include "view/gui/widgets/text/password_box.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace parlor::audit {

/// The selected account's reasons, over the three steps that change its password.
class GuidePanel {
public:
    /// The frame makes the controls that run its commands.
    struct Makers {
        std::function<wxButton*(Command)> button;
        std::function<wxCheckBox*(Command)> check_box;
        PasswordBox::TextHandler copied;
    };

    GuidePanel(wxWindow* parent, Makers make);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }
    [[nodiscard]] wxTextCtrl* reasons() const { return reasons_; }
    void show(const GuideState& state, const CommandStates& commands);

private:
    [[nodiscard]] wxSizer* make_steps();
    void add_password(wxSizer* steps, std::optional<PasswordBox>& box, const std::string& name,
                      Command show, Command copy);

    wxWindow* parent_;
    Makers make_;
    wxSizer* sizer_ = new wxBoxSizer(wxVERTICAL);
    wxStaticText* account_ = nullptr;
    wxTextCtrl* reasons_ = nullptr;
    std::optional<PasswordBox> old_password_;
    std::optional<PasswordBox> new_password_;
    std::vector<wxWindow*> show_boxes_;
    std::vector<wxWindow*> copy_buttons_;
    wxButton* done_ = nullptr;
};

} // namespace parlor::audit
