#include "view/gui/widgets/drawing/drawing.h"

#include "view/gui/platform/platform.h"

#include <wx/dcclient.h>
#include <wx/settings.h>

namespace parlor {

Drawing::Drawing(wxWindow* parent)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE) {
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
        wxPaintDC dc(this);
        dc.SetFont(GetFont());
        dc.SetTextForeground(ink());
        draw(dc, GetClientSize());
    });
    for (const auto& change : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(change, [this](wxFocusEvent& event) {
            Refresh();
            event.Skip();
        });
    }
}

void Drawing::draw_focus(wxDC& dc, wxRect area) const {
    if (HasFocus()) {
        dc.SetPen(wxPen(faint_ink(0.8), 1, wxPENSTYLE_DOT));
        dc.SetBrush(*wxTRANSPARENT_BRUSH);
        dc.DrawRectangle(area);
    }
}

void Drawing::changed(const std::string& in_words) {
    set_accessible_name(this, in_words);
    Refresh();
}

wxColour Drawing::ink() {
    return wxSystemSettings::GetColour(wxSYS_COLOUR_WINDOWTEXT);
}

wxColour Drawing::faint(const wxColour& full, double strength) const {
    const wxColour paper = GetParent()->GetBackgroundColour();
    return {wxColour::AlphaBlend(full.Red(), paper.Red(), strength),
            wxColour::AlphaBlend(full.Green(), paper.Green(), strength),
            wxColour::AlphaBlend(full.Blue(), paper.Blue(), strength)};
}

wxColour Drawing::accent() {
    const wxColour selection = wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT);
    // A dark theme's selection is too dim to stand alone on its background.
    return wxSystemSettings::GetAppearance().IsUsingDarkBackground()
               ? selection.ChangeLightness(135)
               : selection;
}

void Drawing::fit_font(wxDC& dc, const wxFont& font, const wxString& text, int width) {
    dc.SetFont(font);
    if (const int needed = dc.GetTextExtent(text).x; needed > width && width > 0) {
        dc.SetFont(font.Scaled(0.95F * static_cast<float>(width) / static_cast<float>(needed)));
    }
}

void Drawing::fill(wxDC& dc, wxRect area, const wxColour& colour) {
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(colour);
    dc.DrawRoundedRectangle(area, std::min({dc.FromDIP(3), area.width / 2, area.height / 2}));
}

} // namespace parlor
