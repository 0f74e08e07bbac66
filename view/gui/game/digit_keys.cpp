#include "view/gui/game/digit_keys.h"

#include <wx/dc.h>

#include <algorithm>

namespace parlor::game {

DigitKeys::DigitKeys(wxWindow* parent, Handlers handlers)
    : Drawing(parent), handlers_(std::move(handlers)) {
    SetMinSize({1, 1});
    // Windows reports the second of two quick clicks only as a double one.
    for (const auto& click : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN}) {
        Bind(click, &DigitKeys::on_click, this);
    }
    Bind(wxEVT_CHAR, [this](wxKeyEvent& key) {
        const wxChar typed = key.GetUnicodeKey();
        typed >= '0' && typed <= '9' && !key.HasModifiers()
            ? handlers_.cross_off(static_cast<std::size_t>(typed - '0'))
            : key.Skip();
    });
}

void DigitKeys::show(const CodeBoard& board) {
    crossed_off_ = board.crossed_off;
    changed(board.keys_in_words);
}

void DigitKeys::on_click(wxMouseEvent& mouse) {
    for (std::size_t digit = 0; digit < crossed_off_.size(); ++digit) {
        if (key(digit).Contains(mouse.GetPosition())) {
            mouse.RightDown() || foot(digit).Contains(mouse.GetPosition())
                ? handlers_.cross_off(digit)
                : handlers_.pick(static_cast<char>('0' + digit));
        }
    }
}

void DigitKeys::draw(wxDC& dc, wxSize size) {
    const auto draw_cross = [&](wxRect area, double strength) {
        dc.SetPen(wxPen(faint_ink(strength), std::max(1, area.height / 8)));
        dc.DrawLine(area.GetBottomLeft(), area.GetTopRight());
        dc.DrawLine(area.GetTopLeft(), area.GetBottomRight());
    };
    dc.SetFont(GetFont().Bold().Scaled(1.6F));
    for (std::size_t digit = 0; digit < crossed_off_.size(); ++digit) {
        const bool crossed = crossed_off_[digit];
        const wxRect lower = foot(digit);
        wxRect face = key(digit);
        fill(dc, face, faint_ink(crossed ? 0.04 : 0.12));
        fill(dc, lower, faint_ink(crossed ? 0.3 : 0.2));
        face.height -= lower.height;
        dc.SetTextForeground(crossed || !IsEnabled() ? faint_ink(0.5) : ink());
        dc.DrawLabel(std::to_string(digit), face, wxALIGN_CENTRE);
        draw_cross(wxRect(0, 0, lower.height * 2 / 5, lower.height * 2 / 5).CentreIn(lower), 0.7);
        if (crossed) {
            draw_cross(wxRect(0, 0, face.width / 2, face.width / 2).CentreIn(face), 0.75);
        }
    }
    draw_focus(dc, wxRect(0, key(0).y, size.x, key(0).height).Inflate(0, FromDIP(2)));
}

wxRect DigitKeys::key(std::size_t digit) const {
    const wxSize size = GetClientSize();
    const int step = size.x / static_cast<int>(crossed_off_.size());
    const int height = std::min(size.y - FromDIP(6), 7 * step / 4);
    return {static_cast<int>(digit) * step + step / 20, (size.y - height) / 2, step * 9 / 10,
            height};
}

wxRect DigitKeys::foot(std::size_t digit) const {
    const wxRect whole = key(digit);
    return {whole.x, whole.y + whole.height - whole.height / 3, whole.width, whole.height / 3};
}

} // namespace parlor::game
