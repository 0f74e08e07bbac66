#include "view/gui/platform/platform.h"

#include "view/gui/platform/wx_text.h"

#include <wx/access.h>
#include <wx/timer.h>

namespace parlor {
namespace {

/// A screen reader asks for the text some time after it hears of it.
constexpr int notice_lifetime_ms = 10'000;

/// NVDA drops an alert event unless the object has that role.
class AlertAccessible final : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    wxAccStatus GetName(int /*child*/, wxString* name) override {
        *name = GetWindow()->GetName();
        return wxACC_OK;
    }

    wxAccStatus GetRole(int /*child*/, wxAccRole* role) override {
        *role = wxROLE_SYSTEM_ALERT;
        return wxACC_OK;
    }

    wxAccStatus GetState(int /*child*/, long* state) override {
        *state = wxACC_STATE_SYSTEM_READONLY;
        return wxACC_OK;
    }
};

/// An unseen window for one text, so that two in quick succession are both spoken.
class Notice final : public wxWindow {
public:
    Notice(wxWindow* parent, const wxString& text) {
        Hide();
        Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, text);
        SetAccessible(new AlertAccessible(this));
        wxAccessible::NotifyEvent(wxACC_EVENT_SYSTEM_ALERT, this, wxOBJID_CLIENT, wxACC_SELF);
        lifetime_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { CallAfter([this] { Destroy(); }); });
        lifetime_.StartOnce(notice_lifetime_ms);
    }

private:
    wxTimer lifetime_;
};

} // namespace

void announce(wxWindow* control, const std::string& text) {
    // NVDA breaks off when the focus moves, so any move that this event causes must come first.
    control->CallAfter([control, text] {
        // A frame lays out its panel only while that is its one child.
        const bool is_frame = control->IsTopLevel() && !control->GetChildren().empty();
        new Notice(is_frame ? control->GetChildren().front() : control, to_wx(text));
    });
}

} // namespace parlor
