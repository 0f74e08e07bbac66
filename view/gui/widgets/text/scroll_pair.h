#pragma once

#include <wx/textctrl.h>

#include <array>
#include <optional>

namespace parlor {

/// Keeps two boxes whose texts have the same lines scrolled to the same line. The one that the user
/// last touched leads.
class ScrollPair : public wxEvtHandler {
public:
    ScrollPair(wxTextCtrl* first, wxTextCtrl* second);

    /// Call it when either box has another text.
    void realign() { followed_.reset(); }
    [[nodiscard]] bool is_led_by(const wxTextCtrl* box) const { return leader_ == box; }

private:
    void follow();

    std::array<wxTextCtrl*, 2> boxes_;
    wxTextCtrl* leader_;
    /// The leader's first visible position, and whether it showed its end, when last followed.
    std::optional<std::pair<long, bool>> followed_;
};

} // namespace parlor
