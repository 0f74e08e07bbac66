#pragma once

#include "controller/shell/command_table.h"

#include <wx/button.h>
#include <wx/checkbox.h>

namespace parlor {

/// The buttons and check boxes of a window's commands. Frames and dialogs both build on it.
class CommandControls {
public:
    virtual ~CommandControls() = default;

    /// Every command arrives here, whether from a button, a menu or a key.
    virtual void run(CommandId command) = 0;

protected:
    template <typename Control>
    Control* bind_to(CommandId command, Control* control) {
        control->Bind(std::is_same_v<Control, wxButton> ? wxEVT_BUTTON : wxEVT_CHECKBOX,
                      [this, command](wxCommandEvent&) { run(command); });
        if (!is_shell_command(command)) {
            controls_.emplace(command, control);
        }
        return control;
    }

    void show_on_controls(const CommandStates& states);
    /// Does what Enter does.
    void run_default();

private:
    std::multimap<CommandId, wxControl*> controls_;
    std::optional<CommandId> by_default_;
};

} // namespace parlor
