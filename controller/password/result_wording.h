#pragma once

#include "controller/password/password_view.h"

#include <string_view>

// Puts the model's findings into the window's words.
namespace parlor {

/// The policy's own criteria, with marks if there is a result.
[[nodiscard]] std::vector<ChecklistLine> checklist_lines(const Checklist& checklist,
                                                         const CheckResult* result);
/// "Criteria not met: 2 of 5."
[[nodiscard]] std::string summarise_checklist(const std::vector<ChecklistLine>& lines);

[[nodiscard]] StrengthDisplay describe_strength(std::u32string_view password);
/// "78.1 bits of entropy"
[[nodiscard]] std::string describe_entropy(Entropy entropy);
/// Empty unless the password holds a line end.
[[nodiscard]] std::string line_end_note(std::u32string_view password);

} // namespace parlor
