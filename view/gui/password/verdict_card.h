#pragma once

#include "controller/password/verdict_state.h"
#include "view/gui/widgets/drawing/drawing.h"

namespace parlor::password {

/// The verdict in colour, icon and words, over the password's pieces and the advice. It is painted,
/// so that it grows with the window and offers no secret for selecting.
class VerdictCard final : public Drawing {
public:
    explicit VerdictCard(wxWindow* parent);

    void show(const VerdictState& state);

private:
    void draw(wxDC& dc, wxSize size) override;
    /// Each of these two takes what it needs from `room`.
    void draw_headline(wxDC& dc, wxRect& room, double scale) const;
    void draw_remarks(wxDC& dc, wxRect& room, double scale) const;
    [[nodiscard]] wxColour colour() const;

    VerdictState state_;
};

} // namespace parlor::password
