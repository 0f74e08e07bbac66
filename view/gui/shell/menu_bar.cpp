#include "view/gui/shell/menu_bar.h"

#include "view/gui/widgets/wx_text.h"

#include <map>

namespace parlor {
namespace {

wxItemKind item_kind(CommandKind kind) {
    switch (kind) {
    case CommandKind::check:
        return wxITEM_CHECK;
    case CommandKind::radio:
        return wxITEM_RADIO;
    case CommandKind::action:
        break;
    }
    return wxITEM_NORMAL;
}

} // namespace

wxMenuBar* make_menu_bar(const std::vector<CommandRow>& commands) {
    auto* bar = new wxMenuBar;
    std::map<std::string_view, wxMenu*> menus;
    std::map<std::string_view, wxMenu*> submenus;
    for (std::size_t row = 0; row < commands.size(); ++row) {
        const CommandRow& command = commands[row];
        if (!menus.contains(command.menu)) {
            bar->Append(menus[command.menu] = new wxMenu, to_wx(command.menu));
        }
        wxMenu* menu = menus[command.menu];
        if (submenus.contains(command.submenu)) {
            menu = submenus[command.submenu];
        }
        if (command.after_separator && menu->GetMenuItemCount() > 0) {
            menu->AppendSeparator();
        }
        if (!command.submenu.empty() && !submenus.contains(command.submenu)) {
            menu->AppendSubMenu(submenus[command.submenu] = new wxMenu, to_wx(command.submenu));
            menu = submenus[command.submenu];
        }
        const wxString shortcut = command.shortcut.empty() ? "" : "\t" + to_wx(command.shortcut);
        menu->Append(menu_item_id(row), to_wx(command.label) + shortcut, to_wx(command.help),
                     item_kind(command.kind));
    }
    return bar;
}

} // namespace parlor
