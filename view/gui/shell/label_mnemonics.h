#pragma once

#include "view/gui/shell/platform.h"

#include <wx/stattext.h>

namespace parlor {

/// Makes Alt and a label's mnemonic focus the control made just after that label. GTK does so by
/// itself; Wine does only in a dialog.
inline void focus_by_label_mnemonics(wxWindow* panel) {
    if (!is_windows) {
        return;
    }
    panel->Bind(wxEVT_CHAR_HOOK, [panel](wxKeyEvent& key) {
        if (key.GetModifiers() == wxMOD_ALT) {
            for (wxWindow* child : panel->GetChildren()) {
                const wxString label = wxDynamicCast(child, wxStaticText) ? child->GetLabel() : "";
                wxString shown;
                const int mnemonic = wxControl::FindAccelIndex(label, &shown);
                wxWindow* control = child->GetNextSibling();
                if (mnemonic != wxNOT_FOUND && shown.Upper()[mnemonic] == key.GetUnicodeKey() &&
                    control != nullptr && control->CanAcceptFocus()) {
                    control->SetFocus();
                }
            }
        }
        key.Skip(); // If the key were swallowed, Alt alone would open the menu bar.
    });
}

} // namespace parlor
