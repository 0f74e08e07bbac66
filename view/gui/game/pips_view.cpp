#include "view/gui/game/pips_view.h"

#include <algorithm>

namespace parlor::game {

PipsView::PipsView(wxWindow* parent) : Drawing(parent) {
    SetMinSize({14 * GetCharHeight(), 3 * GetCharHeight() / 2});
}

void PipsView::show(Pips pips, const std::string& in_words) {
    pips_ = pips;
    changed(in_words);
}

void PipsView::draw(wxDC& dc, wxSize size) {
    const int step = std::min(size.y, size.x / std::max(1, pips_.all));
    const int diameter = 4 * step / 5;
    for (int pip = 0; pip < pips_.all; ++pip) {
        const bool filled = pip < pips_.filled;
        dc.SetPen(wxPen(filled ? accent() : faint_ink(0.45), std::max(1, step / 12)));
        dc.SetBrush(filled ? wxBrush(accent()) : *wxTRANSPARENT_BRUSH);
        dc.DrawEllipse(pip * step + (step - diameter) / 2, (size.y - diameter) / 2, diameter,
                       diameter);
    }
}

} // namespace parlor::game
