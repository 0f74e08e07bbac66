#pragma once

#include "controller/shell/clearing_clipboard.h"

#include <wx/textctrl.h>

#include <memory>

namespace parlor {

/// Call it before anything is selected or copied.
[[nodiscard]] std::unique_ptr<NativeClipboard> make_native_clipboard();

/// Empty if the clipboard holds no text. Events go on while its owner answers, so any window may
/// be gone when this returns.
[[nodiscard]] std::string clipboard_text();

/// On Linux, any program can read what is merely selected in a box, and some keep it.
void keep_selection_private(wxTextCtrl* box);

} // namespace parlor
