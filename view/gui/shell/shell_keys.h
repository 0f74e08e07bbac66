#pragma once

#include <wx/dialog.h>

namespace parlor {

/// Lets the keys that switch windows or quit work in a frame's dialog too: they close the dialog,
/// then run in the frame.
void forward_shell_keys(wxDialog& dialog);

} // namespace parlor
