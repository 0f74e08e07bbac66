#pragma once

#include "controller/shell/prompts.h"

#include <wx/window.h>

namespace parlor {

/// See Prompts::choose.
[[nodiscard]] std::optional<std::size_t> run_choice_dialog(wxWindow* parent, const Choice& choice);

} // namespace parlor
