// Prints a line for each command, for check_catalogs.py: its window, menu, submenu, label, button
// and shortcut, with tabs between. A text's context comes before it, as in a compiled catalog.

#include "controller/audit/commands.h"
#include "controller/game/commands.h"
#include "controller/password/commands.h"
#include "controller/pig_latin/commands.h"
#include "controller/shell/language/language.h"

int main() {
    using namespace parlor;
    use_language({[](const Message& message) {
        return in_turn({message.context, message.english}, "\x04");
    }});
    for (const WindowText& window : all_windows({game::window_text(), pig_latin::window_text(),
                                                 password::window_text(), audit::window_text()})) {
        for (const CommandRow& row : window.commands) {
            fmt::print("{}\t{}\t{}\t{}\t{}\t{}\n", window.word, row.menu, row.submenu, row.label,
                       row.button, row.shortcut);
        }
    }
}
