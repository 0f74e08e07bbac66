#pragma once

namespace parlor {

enum class PasswordCommand {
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
    breach_file
};

} // namespace parlor
