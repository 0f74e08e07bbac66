#pragma once

#include "view/gui/platform/platform.h"

#include <wx/event.h>
#include <wx/eventfilter.h>

namespace parlor {

/// Makes a held Enter count once, so that it never runs on into a dialog or a new game.
class HeldEnterFilter final : public wxEventFilter {
public:
    HeldEnterFilter() { wxEvtHandler::AddFilter(this); }
    ~HeldEnterFilter() override { wxEvtHandler::RemoveFilter(this); }

    int FilterEvent(wxEvent& event) override {
        if (event.GetEventType() != wxEVT_CHAR_HOOK) {
            return Event_Skip;
        }
        const auto& key = static_cast<wxKeyEvent&>(event);
        const bool is_enter =
            key.GetKeyCode() == WXK_RETURN || key.GetKeyCode() == WXK_NUMPAD_ENTER;
        return is_enter && !key.ShiftDown() && is_key_repeat(key) ? Event_Processed : Event_Skip;
    }
};

} // namespace parlor
