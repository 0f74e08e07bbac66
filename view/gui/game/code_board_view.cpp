#include "view/gui/game/code_board_view.h"

#include "controller/game/words.h"

namespace parlor::game {

CodeBoardView::CodeBoardView(wxWindow* parent, std::function<void(char digit)> clicked)
    : Drawing(parent) {
    SetMinSize({24 * GetCharHeight(), 5 * GetCharHeight()});
    const auto on_click = [this, tell = std::move(clicked)](wxMouseEvent& mouse) {
        for (std::size_t digit = 0; digit < board_.crossed_off.size(); ++digit) {
            if (key(digit).Contains(mouse.GetPosition())) {
                tell(static_cast<char>('0' + digit));
            }
        }
    };
    Bind(wxEVT_LEFT_DOWN, on_click);
    // Windows reports the second of two quick clicks only as this.
    Bind(wxEVT_LEFT_DCLICK, on_click);
}

void CodeBoardView::show(const CodeBoard& board) {
    board_ = board;
    changed(words::bulls::board);
}

void CodeBoardView::draw(wxDC& dc, wxSize /*size*/) {
    draw_code(dc);
    draw_keys(dc);
}

void CodeBoardView::draw_code(wxDC& dc) {
    dc.SetFont(GetFont().Bold().Scaled(2));
    for (int place = 0; place < code_length; ++place) {
        fill(dc, tile(place), faint(accent(), 0.25));
        if (const auto index = static_cast<std::size_t>(place); index < board_.digits.size()) {
            dc.DrawLabel(wxString(board_.digits[index]), tile(place), wxALIGN_CENTRE);
        }
    }
    for (int place = 0; board_.has_pegs && place < code_length; ++place) {
        const wxRect peg = tile(code_length + place).Deflate(GetCharHeight() / 2);
        if (place < board_.bulls) {
            dc.SetBrush(accent());
            dc.DrawEllipse(peg);
        } else if (place < board_.bulls + board_.cows) {
            const std::array corners = {peg.GetBottomLeft(), peg.GetBottomRight(),
                                        wxPoint(peg.x + peg.width / 2, peg.y)};
            dc.SetBrush(faint_ink(0.75));
            dc.DrawPolygon(static_cast<int>(corners.size()), corners.data());
        } else {
            fill(dc, peg.Deflate(peg.width / 4, 4 * peg.height / 9), faint_ink(0.25));
        }
    }
}

void CodeBoardView::draw_keys(wxDC& dc) {
    dc.SetFont(GetFont().Scaled(1.2F));
    for (std::size_t digit = 0; digit < board_.crossed_off.size(); ++digit) {
        const bool crossed = board_.crossed_off[digit];
        const wxRect area = key(digit);
        fill(dc, area, faint_ink(crossed ? 0.04 : 0.12));
        dc.SetTextForeground(crossed ? faint_ink(0.5) : ink());
        dc.DrawLabel(std::to_string(digit), area, wxALIGN_CENTRE);
        if (crossed) {
            const wxRect inner = wxRect(area).Deflate(area.height / 5);
            dc.SetPen(wxPen(faint_ink(0.6), std::max(1, area.height / 14)));
            dc.DrawLine(inner.GetBottomLeft(), inner.GetTopRight());
            dc.DrawLine(inner.GetTopLeft(), inner.GetBottomRight());
        }
    }
}

wxRect CodeBoardView::tile(int place) const {
    const int unit = GetCharHeight();
    const int step = 3 * unit;
    const wxSize size = GetClientSize();
    return {(size.x - 2 * code_length * step) / 2 + place * step, (size.y - 5 * unit) / 2,
            step - unit / 3, step - unit / 3};
}

wxRect CodeBoardView::key(std::size_t digit) const {
    const int unit = GetCharHeight();
    const wxSize size = GetClientSize();
    const int step = size.x / static_cast<int>(board_.crossed_off.size());
    return {static_cast<int>(digit) * step, (size.y + 5 * unit) / 2 - 7 * unit / 4, step - unit / 3,
            7 * unit / 4};
}

} // namespace parlor::game
