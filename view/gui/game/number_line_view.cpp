#include "view/gui/game/number_line_view.h"

#include "controller/game/words.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

namespace parlor::game {
namespace {

constexpr int thick_line = 16;
constexpr int thin_line = 4;

wxString number_label(int number) {
    return to_wx(with_commas(number));
}

} // namespace

NumberLineView::NumberLineView(wxWindow* parent) : Drawing(parent) {
    SetMinSize({7 * GetTextExtent("000,000 ").x, 2 * GetCharHeight() + FromDIP(thick_line + gap)});
}

void NumberLineView::show(const NumberLine& line) {
    line_ = line;
    changed(in_turn({words::number_line, line.caption}));
}

void NumberLineView::draw(wxDC& dc, wxSize size) {
    const int room_for_each = size.x / line_.shown.size();
    if (room_for_each > dc.GetTextExtent(number_label(line_.shown.high)).x + FromDIP(2) &&
        room_for_each >= FromDIP(2 * thick_line)) {
        draw_each_number(dc);
    } else {
        draw_stretch(dc);
    }
}

void NumberLineView::draw_each_number(wxDC& dc) {
    for (int number = line_.shown.low; number <= line_.shown.high; ++number) {
        const bool possible = line_.possible.contains(number);
        const wxRect cell = bar(x_of(number) + 1, x_of(number + 1) - 1, possible);
        fill(dc, cell, possible ? accent() : faint_ink(0.3));
        // Possible numbers stand above the line, and the others below it.
        dc.SetTextForeground(possible ? ink() : faint_ink(0.7));
        dc.DrawLabel(number_label(number), {cell.x, 0, cell.width, GetClientSize().y},
                     wxALIGN_CENTRE_HORIZONTAL | (possible ? wxALIGN_TOP : wxALIGN_BOTTOM));
    }
}

void NumberLineView::draw_stretch(wxDC& dc) {
    const wxRect all = GetClientRect();
    const int left = x_of(line_.possible.low);
    const int right = x_of(line_.possible.high + 1);
    fill(dc, bar(0, all.width, false), faint_ink(0.3));
    fill(dc, bar(left, right, true), accent());

    // The two labels stand at the ends of the thick line, and spread out if it is too short.
    const wxString low = number_label(line_.possible.low);
    const wxString high = number_label(line_.possible.high);
    const int width = std::max(right - left, dc.GetTextExtent(low + high).x + FromDIP(margin));
    const int start = std::max(0, std::min((left + right - width) / 2, all.width - width));
    dc.DrawLabel(low, {start, 0, width, all.height}, wxALIGN_LEFT);
    dc.DrawLabel(high, {start, 0, width, all.height}, wxALIGN_RIGHT);

    dc.SetTextForeground(faint_ink(0.7));
    if (line_.shown.low != line_.possible.low) {
        dc.DrawLabel(number_label(line_.shown.low), all, wxALIGN_LEFT | wxALIGN_BOTTOM);
    }
    if (line_.shown.high != line_.possible.high) {
        dc.DrawLabel(number_label(line_.shown.high), all, wxALIGN_RIGHT | wxALIGN_BOTTOM);
    }
}

int NumberLineView::x_of(int number) const {
    return static_cast<int>(static_cast<long long>(number - line_.shown.low) * GetClientSize().x /
                            line_.shown.size());
}

wxRect NumberLineView::bar(int left, int right, bool possible) const {
    const int height = FromDIP(possible ? thick_line : thin_line);
    return {left, (GetClientSize().y - height) / 2, right - left, height};
}

} // namespace parlor::game
