#pragma once

#include "controller/shell/command_table.h"

namespace parlor::audit {

enum class Command {
    open,
    cancel,
    breach_file,
    save_report,
    copy_new_password,
    open_site,
    show_password,
    done,
    leave_out,
    leave_out_folder,
    find,
    show_all,
    show_breached,
    show_reused,
    show_similar,
    show_weak,
    show_set_apart,
    show_left_out,
    sort_by_site,
    sort_by_user,
    sort_by_problems,
    sort_by_strength,
    sort_by_name,
    sort_by_folder,
    reverse_order,
};

[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::audit
