#include "view/gui/game/board_view.h"

#include "controller/game/words.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"

#include <wx/dc.h>

#include <algorithm>
#include <array>

namespace parlor::game {
namespace {

/// Four digits, three cells for the pegs and one and a half for a grade.
constexpr double cells_across = 8.5;

} // namespace

BoardView::BoardView(wxWindow* parent) : Drawing(parent) {
    SetDoubleBuffered(true);
    SetMinSize({1, 1});
    Bind(wxEVT_CHAR_HOOK, &BoardView::on_key, this);
}

void BoardView::show(const CodeBoard& board) {
    current_ = board.rows.size() == board_.rows.size() ? current_ : -1;
    board_ = board;
    changed(words::bulls::board);
}

void BoardView::on_key(wxKeyEvent& key) {
    const int code = key.GetKeyCode();
    if ((code != WXK_UP && code != WXK_DOWN) || key.HasModifiers() || board_.rows.empty()) {
        return key.Skip();
    }
    const int last = static_cast<int>(board_.rows.size()) - 1;
    current_ = code == WXK_DOWN ? std::min(current_ + 1, last)
               : current_ < 0   ? last
                                : std::max(current_ - 1, 0);
    announce(this, board_.rows.at(static_cast<std::size_t>(current_)).spoken);
    Refresh();
}

void BoardView::draw(wxDC& dc, wxSize size) {
    for (int row = 0; row < board_.attempts; ++row) {
        if (row < std::ssize(board_.rows)) {
            const CodeRow& guess = board_.rows[static_cast<std::size_t>(row)];
            draw_digits(dc, row, guess.digits, faint(accent(), 0.28));
            draw_pegs(dc, row, guess);
        } else if (row == std::ssize(board_.rows) && board_.typed) {
            draw_digits(dc, row, *board_.typed, faint_ink(0.16));
        } else {
            draw_digits(dc, row, "", faint_ink(0.05));
        }
    }
    draw_focus(dc, current_ < 0
                       ? wxRect(size)
                       : wxRect(0, cell(current_, 0).y - 1, size.x, cell(0, 0).height + 2));
}

void BoardView::draw_digits(wxDC& dc, int row, const std::string& digits, const wxColour& tile) {
    const auto scale =
        0.8F * static_cast<float>(cell(0, 0).height) / static_cast<float>(GetCharHeight());
    dc.SetFont(GetFont().Bold().Scaled(scale));
    for (int place = 0; place < code_length; ++place) {
        fill(dc, cell(row, place), tile);
        if (const auto index = static_cast<std::size_t>(place); index < digits.size()) {
            const bool crossed = board_.crossed_off[static_cast<std::size_t>(digits[index] - '0')];
            dc.SetTextForeground(crossed ? faint_ink(0.55) : ink());
            dc.DrawLabel(wxString(digits[index]), cell(row, place), wxALIGN_CENTRE);
            if (const wxRect inner = cell(row, place).Deflate(cell(0, 0).width / 5); crossed) {
                dc.SetPen(wxPen(faint_ink(0.6), std::max(1, inner.height / 12)));
                dc.DrawLine(inner.GetBottomLeft(), inner.GetTopRight());
            }
        }
    }
}

void BoardView::draw_pegs(wxDC& dc, int row, const CodeRow& guess) {
    const wxRect first = cell(row, code_length);
    const int side = first.height * 3 / 5;
    const int step = first.height * 3 / 4;
    for (int place = 0; place < code_length; ++place) {
        wxRect peg(first.x + step / 4 + place * step, first.y + (first.height - side) / 2, side,
                   side);
        dc.SetPen(*wxTRANSPARENT_PEN);
        if (place < guess.bulls) {
            dc.SetBrush(accent());
            dc.DrawEllipse(peg);
        } else if (place < guess.bulls + guess.cows) {
            const std::array corners = {peg.GetBottomLeft(), peg.GetBottomRight(),
                                        wxPoint(peg.x + side / 2, peg.y)};
            dc.SetBrush(faint_ink(0.75));
            dc.DrawPolygon(static_cast<int>(corners.size()), corners.data());
        } else {
            fill(dc, peg.Deflate(side / 4, 4 * side / 9), faint_ink(0.25));
        }
    }
    const int left = first.x + step / 4 + code_length * step;
    const wxRect rest(left, first.y, GetClientSize().x - left, first.height);
    fit_font(dc, GetFont(), to_wx(guess.grade), rest.width);
    dc.SetTextForeground(ink());
    dc.DrawLabel(to_wx(guess.grade), rest, wxALIGN_CENTRE_VERTICAL);
}

wxRect BoardView::cell(int row, int place) const {
    const wxSize size = GetClientSize();
    const int step = std::max(10, std::min(size.y / std::max(board_.attempts, 1),
                                           static_cast<int>(size.x / cells_across)));
    const int left = (size.x - static_cast<int>(cells_across * step)) / 2;
    return {left + place * step + step / 20, row * step + step / 20, step * 9 / 10, step * 9 / 10};
}

} // namespace parlor::game
