#pragma once

#include "controller/shell/prompts.h"
#include "model/pig_latin/document.h"

namespace parlor::pig_latin {

/// Offers to save each text that closing would lose. False as soon as the user cancels, or a text
/// that was to be saved is not.
[[nodiscard]] bool save_or_discard_work(const Document& document, Prompts& prompts);

} // namespace parlor::pig_latin
