#pragma once

#include "controller/password/verdict_state.h"

#include <wx/dc.h>

namespace parlor::password {

struct PieceStyle {
    /// The labels' font, when there is room for it.
    wxFont font;
    wxColour ink;
    wxColour faint_ink;
};

/// Draws each piece over its label, in as many lines and as small as it takes to show them whole.
void draw_pieces(wxDC& dc, wxRect room, const std::vector<PieceText>& pieces,
                 const PieceStyle& style);

} // namespace parlor::password
