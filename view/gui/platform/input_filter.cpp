#include "view/gui/platform/input_filter.h"

#include "view/gui/platform/keys.h"

#include <wx/app.h>
#include <wx/menu.h>

namespace parlor {
namespace {

/// A closed frame lingers until the app is idle. A dialog's loop idles too, and would destroy the
/// frame from under the dialog.
bool is_for_closing_window(const wxEvent& event) {
    const auto* menu = dynamic_cast<wxMenu*>(event.GetEventObject());
    wxWindow* window =
        menu != nullptr ? menu->GetWindow() : dynamic_cast<wxWindow*>(event.GetEventObject());
    return window != nullptr && wxTheApp->IsScheduledForDestruction(wxGetTopLevelParent(window));
}

bool is_held_enter(const wxKeyEvent& key) {
    const bool is_enter = key.GetKeyCode() == WXK_RETURN || key.GetKeyCode() == WXK_NUMPAD_ENTER;
    return is_enter && !key.ShiftDown() && is_key_repeat(key);
}

/// wxGTK gives a new control its label's mnemonic and its place in the tab order when it is next
/// idle, and a quick key can come before that.
void link_new_controls(const wxKeyEvent& key) {
    const auto* focus = dynamic_cast<wxWindow*>(key.GetEventObject());
    if ((key.AltDown() || key.GetKeyCode() == WXK_TAB) && focus != nullptr &&
        !focus->IsTopLevel()) {
        focus->GetParent()->OnInternalIdle();
    }
}

} // namespace

InputFilter::InputFilter() {
    watch_keyboard();
    wxEvtHandler::AddFilter(this);
}

InputFilter::~InputFilter() {
    wxEvtHandler::RemoveFilter(this);
}

int InputFilter::FilterEvent(wxEvent& event) {
    const wxEventType type = event.GetEventType();
    const bool may_open_dialog = type == wxEVT_CHAR_HOOK || type == wxEVT_MENU ||
                                 type == wxEVT_BUTTON || type == wxEVT_ASYNC_METHOD_CALL;
    if (may_open_dialog && is_for_closing_window(event)) {
        return Event_Processed;
    }
    if (type == wxEVT_CHAR_HOOK) {
        auto& key = static_cast<wxKeyEvent&>(event);
        key.m_keyCode = latin_key_code(key);
        link_new_controls(key);
        return is_held_enter(key) || run_shortcut(key) ? Event_Processed : Event_Skip;
    }
    // As a character, Ctrl+M has Enter's code.
    const bool is_false_enter = type == wxEVT_CHAR &&
                                static_cast<wxKeyEvent&>(event).GetKeyCode() == WXK_RETURN &&
                                is_letter_key(static_cast<wxKeyEvent&>(event));
    return is_false_enter ? Event_Ignore : Event_Skip;
}

} // namespace parlor
