#include "controller/shell/command_table.h"

namespace parlor {

WindowText translator_text() {
    using enum TranslatorCommand;
    return {.title = "Pig Latin – Parlor",
            .commands = {
                {translate, "&Edit", "&Translate", "Ctrl+T", "Translate the text", "&Translate"}}};
}

} // namespace parlor
