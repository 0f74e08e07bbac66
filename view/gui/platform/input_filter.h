#pragma once

#include <wx/eventfilter.h>

namespace parlor {

/// Sees every event first, and so holds the rules that are the same in every window:
/// - A shortcut works wherever the focus is, and under any keyboard layout.
/// - A held Enter counts once, so that it never runs on into a dialog or a new game.
/// - A window that is closing takes no more keys or commands.
class InputFilter final : public wxEventFilter {
public:
    InputFilter();
    ~InputFilter() override;

    int FilterEvent(wxEvent& event) override;
};

} // namespace parlor
