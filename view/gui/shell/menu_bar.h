#pragma once

#include "controller/shell/command_table.h"

#include <wx/menu.h>

namespace parlor {

/// The id of the menu item for this row of a window's commands.
[[nodiscard]] inline int menu_item_id(std::size_t row) {
    return wxID_HIGHEST + 1 + static_cast<int>(row);
}

[[nodiscard]] wxMenuBar* make_menu_bar(const std::vector<CommandRow>& commands);

} // namespace parlor
