#pragma once

#include "controller/shell/command_table.h"

namespace parlor::audit {

enum class Command {
    open,
    remove_export,
    check_for_breaches,
    cancel,
    breach_file,
    save_report,
    delete_exports,
    forget_marks,
    open_site,
    show_old_password,
    copy_old_password,
    show_new_password,
    copy_new_password,
    another_password,
    done,
    leave_out,
    leave_out_folder,
    find,
    show_to_do,
    show_all,
    show_breached,
    show_reused,
    show_similar,
    show_weak,
    show_done,
    show_set_apart,
    show_left_out,
    sort_by_site,
    sort_by_user,
    sort_by_problems,
    sort_by_stake,
    sort_by_strength,
    sort_by_name,
    sort_by_folder,
    sort_by_export,
    reverse_order,
};

[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::audit
