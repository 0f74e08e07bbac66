#include "view/gui/shell/menu_bar.h"

#include "view/gui/platform/keys.h"
#include "view/gui/platform/wx_text.h"

#include <utility>
#include <wx/frame.h>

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

MenuBar::MenuBar(const std::vector<CommandRow>& commands) : commands_(commands) {
    for (const CommandRow& command : commands_) {
        if (!menus_.contains(command.menu)) {
            Append(menus_[command.menu] = new wxMenu, to_wx(command.menu));
        }
    }
    AddFilter(this);
    CallAfter(&MenuBar::add_items);
}

MenuBar::~MenuBar() {
    RemoveFilter(this);
}

int MenuBar::FilterEvent(wxEvent& event) {
    if (event.GetEventType() == wxEVT_CHAR_HOOK) {
        add_items();
    }
    return Event_Skip;
}

void MenuBar::add_items() {
    if (std::exchange(has_items_, true)) {
        return;
    }
    std::map<std::string_view, wxMenu*> submenus;
    for (std::size_t row = 0; row < commands_.size(); ++row) {
        const CommandRow& command = commands_[row];
        wxMenu* menu = menus_.at(command.menu);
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
    show(states_);
    refresh_shortcuts(*GetFrame());
}

void MenuBar::show(const CommandStates& states) {
    states_ = states;
    for (std::size_t row = 0; has_items_ && row < commands_.size(); ++row) {
        const CommandId command = commands_[row].id;
        wxMenuItem* item = FindItem(menu_item_id(row));
        item->Enable(is_shell_command(command) || states.allows(command));
        if (states.checked.contains(command)) {
            item->Check(states.checked.at(command));
        }
    }
}

} // namespace parlor
