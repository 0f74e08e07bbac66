#pragma once

#include "controller/shell/command_table.h"

namespace parlor::password {

enum class Command {
    check,
    check_for_breaches,
    cancel,
    generate,
    generate_passphrase,
    generate_pin,
    generate_key,
    undo_generate,
    generator_options,
    copy,
    hide,
    use_standard,
    use_nist,
    edit_policies,
    import_policy,
    export_policy,
    site_rules,
    breach_file,
};

[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::password
