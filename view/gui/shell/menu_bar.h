#pragma once

#include "controller/shell/command_table.h"

#include <wx/eventfilter.h>
#include <wx/menu.h>

#include <map>

namespace parlor {

/// The id of the menu item for this row of a window's commands.
[[nodiscard]] inline int menu_item_id(std::size_t row) {
    return wxID_HIGHEST + 1 + static_cast<int>(row);
}

/// The id of the first item of the MenuList, which follows those of the rows.
[[nodiscard]] inline int first_listed_id(const std::vector<CommandRow>& commands) {
    return menu_item_id(commands.size());
}

/// A menu item's label, with its shortcut.
[[nodiscard]] wxString menu_text(const CommandRow& command);

/// A window's menus. So that the window opens sooner, only their titles are made at first. The
/// items follow when Parlor is idle, or at the first key if that comes earlier.
class MenuBar final : public wxMenuBar, private wxEventFilter {
public:
    explicit MenuBar(const std::vector<CommandRow>& commands);
    ~MenuBar() override;

    /// Enables and checks the items.
    void show(const CommandStates& states);
    /// Checks one of the shell's items, of which `show` knows nothing.
    void check(CommandId command);

private:
    int FilterEvent(wxEvent& event) override;
    void add_items();
    void show_list(const MenuList& list);

    const std::vector<CommandRow>& commands_;
    std::map<std::string_view, wxMenu*> menus_;
    CommandStates states_;
    std::vector<std::string> listed_;
    bool has_items_ = false;
};

} // namespace parlor
