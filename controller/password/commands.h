#pragma once

#include "controller/shell/command_table.h"

namespace parlor::password {

enum class Command {
    check,
    generate,
    generator_options,
    copy,
    hide,
    use_standard,
    use_nist,
    next_policy,
    edit_policies,
    site_rules,
    breach_file,
};

[[nodiscard]] WindowText window_text();

} // namespace parlor::password
