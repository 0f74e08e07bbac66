#pragma once

#include "model/audit/audit_error.h"

// Recognises what the audit cannot read, so that the user learns what to export instead.
namespace parlor::audit {

/// Throws a Refusal if `bytes` begin as a vault or an archive does.
void refuse_binary_formats(std::string_view bytes, std::string_view name);
/// For a text in which no header was found.
[[noreturn]] void refuse_unknown_text(std::string_view text);

} // namespace parlor::audit
