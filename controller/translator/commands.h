#pragma once

#include "controller/shell/command_table.h"

namespace parlor::translator {

enum class Command {
    open,
    save,
    cancel,
    translate,
    clear,
    undo,
    copy,
    swap,
    next_marked_word,
    next_reading,
    as_you_type,
    suffix_way,
    suffix_yay,
    suffix_ay,
    hyphenated,
    qu_as_one,
    kept_words,
};

[[nodiscard]] WindowText window_text();

} // namespace parlor::translator
