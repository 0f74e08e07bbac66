#pragma once

#include "view/gui/shell/placement_keeper.h"
#include "view/gui/shell/services.h"

#include <wx/button.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <functional>
#include <map>

namespace parlor {

/// What every window shares: menus and buttons made from the command table, a status bar, the
/// shell's commands, and a remembered size.
class ToolFrame : public wxFrame {
protected:
    ToolFrame(const Services& services, WindowId window);

    /// The parent of the window's controls. Tab visits them in the order they are made.
    [[nodiscard]] wxPanel* panel() const { return panel_; }
    /// Gives the content its margins, and the window its smallest and its remembered size.
    /// Call it once, when the controls exist. `first_size` is in DIP.
    void set_content(wxSizer* content, wxSize first_size = {});
    /// Lays the content out again after it changed, and grows the window if it must.
    void refit();

    [[nodiscard]] const Command& row(CommandId command) const;
    /// Sets the one handler that a command's menu item, shortcut and button share.
    void on(CommandId command, std::function<void()> handler);
    [[nodiscard]] wxButton* make_button(CommandId command, wxWindow* parent = nullptr);
    /// Runs the handler, if the command is enabled.
    void run(CommandId command);
    void enable(CommandId command, bool enabled);
    void check(CommandId command, bool checked);

    void set_status(const std::string& text);

private:
    [[nodiscard]] std::size_t index_of(CommandId command) const;
    void handle_shell_commands(Navigator& navigator);

    WindowText text_;
    wxPanel* panel_;
    PlacementKeeper placement_;
    std::map<CommandId, std::function<void()>> handlers_;
    std::multimap<CommandId, wxButton*> buttons_;
};

} // namespace parlor
