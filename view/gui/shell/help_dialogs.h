#pragma once

#include "controller/shell/command_table.h"

#include <wx/window.h>

namespace parlor {

void show_help(wxWindow* parent, const WindowText& window, std::string_view picture,
               std::size_t topic);
void show_shortcuts(wxWindow* parent, const WindowText& window);
void show_about(wxWindow* parent);

} // namespace parlor
