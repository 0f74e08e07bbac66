#include "controller/shell/command_table.h"

namespace parlor {

WindowText password_text() {
    using enum PasswordCommand;
    return {.title = "Password Checker – Parlor",
            .commands = {{check, "&Edit", "&Check Password", "Ctrl+K", "Check the password",
                          "&Check Password"}}};
}

} // namespace parlor
