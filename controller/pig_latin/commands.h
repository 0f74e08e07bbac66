#pragma once

#include "controller/shell/command_table.h"

namespace parlor::pig_latin {

enum class Command {
    open,
    save,
    save_as,
    save_source,
    save_source_as,
    print,
    cancel,
    translate,
    clear,
    undo,
    redo,
    cut_selection,
    copy_selection,
    paste,
    select_all,
    find,
    find_next,
    copy,
    swap,
    next_marked_word,
    next_reading,
    zoom_in,
    zoom_out,
    normal_size,
    as_you_type,
    suffix_way,
    suffix_yay,
    suffix_ay,
    hyphenated,
    qu_as_one,
    detect,
    kept_words,
    as_plain,
    as_markdown,
    as_html,
    as_subtitles,
};

[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::pig_latin
