#pragma once

#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/command_controls.h"
#include "view/gui/shell/window_prompts.h"
#include "view/gui/widgets/controls/controls.h"

#include <wx/dialog.h>

namespace parlor {

/// What every dialog shares: margins, standard buttons and keys.
class Dialog : public wxDialog {
public:
    static constexpr long resizable = wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER;
    /// While the window manager is busy, Wine can give a dialog of fixed size the wrong one.
    static constexpr long fixed = is_windows ? resizable : wxDEFAULT_DIALOG_STYLE;

    Dialog(wxWindow* parent, std::string_view title, long style)
        : wxDialog(parent, wxID_ANY, to_wx(title), wxDefaultPosition, wxDefaultSize, style) {}

    /// Adds a row of buttons, wxOK | wxCANCEL or wxCLOSE, then sizes and centres the dialog.
    /// Escape closes it.
    void finish(wxSizer* content, long buttons);
};

/// A dialog with logic, which is a small controller's. It is to that what ToolFrame is to a tool's.
template <typename Controller>
class ControlledDialog : public Dialog, public CommandControls, protected Controller::View {
public:
    using Command = typename Controller::Command;
    using State = typename Controller::State;

    void run(CommandId command) override { controller_.run(command.as<Command>().value()); }
    [[nodiscard]] Controller& controller() { return controller_; }

protected:
    template <typename... Session>
    ControlledDialog(wxWindow* parent, std::string_view title, long style, Session&&... session)
        : Dialog(parent, title, style),
          controller_(*this, prompts_, std::forward<Session>(session)...) {}

    [[nodiscard]] wxButton* make_button(Command command, std::string_view label) {
        return bind_to(command, new wxButton(this, wxID_ANY, to_wx(label)));
    }
    /// OK then runs the command, which closes the dialog if all is well.
    wxButton* finish_with_ok(wxSizer* content, Command command) {
        finish(content, wxOK | wxCANCEL);
        return bind_to(command, static_cast<wxButton*>(FindWindow(wxID_OK)));
    }

private:
    void close() override { EndModal(wxID_OK); }

    WindowPrompts prompts_{*this};
    Controller controller_;
};

} // namespace parlor
