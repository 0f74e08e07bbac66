#pragma once

#include "controller/shell/prompts.h"

#include <wx/window.h>

namespace parlor {

/// Empty if the user cancels.
[[nodiscard]] std::optional<std::string> run_text_dialog(wxWindow* parent,
                                                         const TextRequest& request);

} // namespace parlor
