#include "view/gui/shell/menu_bar.h"

#include "view/gui/platform/keys.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"

#include <algorithm>
#include <utility>
#include <wx/accel.h>
#include <wx/control.h>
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

bool are_same_keys(const std::string& one, const std::string& other) {
    wxAcceleratorEntry first;
    wxAcceleratorEntry second;
    return first.FromString(to_wx(one)) && second.FromString(to_wx(other)) && first == second;
}

} // namespace

wxString menu_text(const CommandRow& command) {
    if (command.shortcut.empty()) {
        return to_wx(command.label);
    }
    // GTK names the keys itself. Windows shows this text, which wxWidgets must still understand.
    const std::string translated = key_names(command.shortcut);
    const bool translates = is_windows && are_same_keys(translated, command.shortcut);
    return to_wx(command.label + "\t" + (translates ? translated : command.shortcut));
}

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
        menu->Append(menu_item_id(row), menu_text(command), to_wx(command.help),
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
    if (has_items_ && states.list) {
        show_list(*states.list);
    }
}

void MenuBar::check(CommandId command) {
    add_items();
    const auto row = std::ranges::find(commands_, command, &CommandRow::id);
    Check(menu_item_id(static_cast<std::size_t>(row - commands_.begin())), true);
}

void MenuBar::show_list(const MenuList& list) {
    const auto row = std::ranges::find(commands_, list.after, &CommandRow::id);
    wxMenu* menu = menus_.at(row->menu);
    const auto id_of = [&](std::size_t place) {
        return first_listed_id(commands_) + static_cast<int>(place);
    };
    if (list.labels != listed_) {
        for (std::size_t place = 0; place < listed_.size(); ++place) {
            menu->Destroy(id_of(place));
        }
        std::size_t before = 0;
        menu->FindChildItem(menu_item_id(static_cast<std::size_t>(row - commands_.begin())),
                            &before);
        listed_ = list.labels;
        for (std::size_t place = 0; place < listed_.size(); ++place) {
            wxString label = wxControl::EscapeMnemonics(to_wx(listed_[place]));
            label.Replace("\t", " "); // What follows a tab would be a shortcut.
            menu->InsertCheckItem(before + 1 + place, id_of(place), label);
        }
    }
    for (std::size_t place = 0; place < listed_.size(); ++place) {
        menu->Check(id_of(place), place == list.checked);
    }
}

} // namespace parlor
