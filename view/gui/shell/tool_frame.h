#pragma once

#include "view/gui/shell/command_controls.h"
#include "view/gui/shell/placement_keeper.h"
#include "view/gui/shell/shell.h"
#include "view/gui/shell/window_prompts.h"

#include <wx/panel.h>
#include <wx/sizer.h>

namespace parlor {

/// What every window shares: menus and buttons made from the command table, a status bar, the
/// shell's commands, and a remembered size.
class ToolFrame : public wxFrame, public CommandControls {
public:
    /// Runs the shell's commands, and forwards the tool's. A closing window runs none.
    void run(CommandId command) override;
    /// For a dialog of this frame: if the key switches windows or quits, that is done once the
    /// dialog is gone, and this returns true.
    bool run_after_dialog(const wxKeyEvent& key);
    /// Takes the files of `parlor WORD FILE`, if the tool's text allows any.
    virtual void open_files(const std::vector<std::filesystem::path>& /*files*/) {}
    /// Asks the user first, if closing would lose work.
    virtual bool may_close() { return true; }
    /// For when `may_close` has been asked already.
    void close_as_agreed();

protected:
    ToolFrame(Shell& shell, const WindowText& text);

    /// Hands one of the tool's own commands to its controller.
    virtual void forward(CommandId /*command*/) {}

    /// The place of the topic that F1 opens on.
    [[nodiscard]] virtual std::size_t help_topic() const { return 0; }
    /// The window is about to close. No question can be asked if the user is logging out.
    virtual void closing(bool /*can_ask*/) {}

    [[nodiscard]] Services services() { return shell_.services_with(prompts_); }
    /// The parent of the window's controls. Tab visits them in the order they are made.
    [[nodiscard]] wxPanel* panel() const { return panel_; }
    [[nodiscard]] const CommandRow& row(CommandId command) const;
    [[nodiscard]] wxButton* make_button(CommandId command);
    /// A button that drops a menu of commands, which must always be enabled.
    [[nodiscard]] wxButton* make_menu_button(std::string_view label,
                                             std::vector<CommandId> commands);
    [[nodiscard]] wxCheckBox* make_check_box(CommandId command);
    /// Gives the content its margins, and the window its smallest and its remembered size.
    /// Call it once, when the controls exist. `first_size` is in DIP.
    void set_content(wxSizer* content, wxSize first_size = {});
    /// Lays the content out again after it changed, and grows the window if it must.
    void refit();

    /// Enables and checks the menu items, buttons and check boxes.
    void show_commands(const CommandStates& states);
    void show_status(const std::string& text);

private:
    void run_in_shell(ShellCommand command);

    Shell& shell_;
    const WindowText& text_;
    wxPanel* panel_;
    WindowPrompts prompts_{*this};
    PlacementKeeper placement_;
    std::optional<CommandId> after_dialog_;
    bool agreed_to_close_ = false;
};

} // namespace parlor
