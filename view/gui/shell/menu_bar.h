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

/// A window's menus. So that the window opens sooner, only their titles are made at first. The
/// items follow when Parlor is idle, or at the first key if that comes earlier.
class MenuBar final : public wxMenuBar, private wxEventFilter {
public:
    explicit MenuBar(const std::vector<CommandRow>& commands);
    ~MenuBar() override;

    /// Enables and checks the items.
    void show(const CommandStates& states);

private:
    int FilterEvent(wxEvent& event) override;
    void add_items();

    const std::vector<CommandRow>& commands_;
    std::map<std::string_view, wxMenu*> menus_;
    CommandStates states_;
    bool has_items_ = false;
};

} // namespace parlor
