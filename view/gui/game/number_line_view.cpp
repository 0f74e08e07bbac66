#include "view/gui/game/number_line_view.h"

#include "controller/game/words.h"
#include "view/gui/platform/wx_text.h"

#include <algorithm>
#include <map>

namespace parlor::game {

using Standing = NumberStretch::Standing;

NumberLineView::NumberLineView(wxWindow* parent, std::optional<Picker> picker)
    : Drawing(parent), picker_(std::move(picker)) {
    SetMinSize({7 * GetTextExtent(to_wx(grouped(100'000) + " ")).x, 9 * GetCharHeight() / 2});
    if (!picker_) {
        return;
    }
    CallAfter([this] { SetCursor(wxCURSOR_HAND); }); // Loading it would delay the window.
    Bind(wxEVT_LEFT_DOWN, &NumberLineView::on_mouse, this);
    Bind(wxEVT_LEFT_DCLICK, &NumberLineView::on_mouse, this);
    Bind(wxEVT_MOTION, &NumberLineView::on_mouse, this);
    Bind(wxEVT_CHAR_HOOK, &NumberLineView::on_key, this);
    Bind(wxEVT_CHAR, [this](wxKeyEvent& key) {
        const wxChar typed = key.GetUnicodeKey();
        typed >= '0' && typed <= '9' && !key.HasModifiers() ? picker_->type(typed) : key.Skip();
    });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) {
        pointer_.reset();
        Refresh();
    });
    SetDoubleBuffered(true);
}

void NumberLineView::show(const NumberLine& line) {
    line_ = line;
    changed(in_turn({words::number_line(), line.caption}));
}

void NumberLineView::on_mouse(wxMouseEvent& mouse) {
    if (const int number = number_at(mouse.GetX()); mouse.LeftIsDown() && number != line_.picked) {
        SetFocus();
        picker_->pick(number);
    }
    pointer_ = mouse.GetX();
    Refresh();
    if (mouse.LeftDClick()) {
        CallAfter(
            picker_->submit); // A win opens a dialog, which must not come in the middle of a click.
    }
}

void NumberLineView::on_key(wxKeyEvent& key) {
    const std::map<int, std::pair<int, int>> moves = {
        {WXK_LEFT, {-1, 0}}, {WXK_RIGHT, {1, 0}}, {WXK_DOWN, {0, -1}}, {WXK_UP, {0, 1}}};
    const auto move = moves.find(key.GetKeyCode());
    move != moves.end() && !key.HasModifiers()
        ? picker_->move(move->second.first, move->second.second)
        : key.Skip();
}

void NumberLineView::draw(wxDC& dc, wxSize /*size*/) {
    labels_.clear();
    const int unit = GetCharHeight();
    const wxRect thick = band();
    draw_focus(dc, wxRect(thick).Inflate(0, 7 * unit / 4));
    // The labels that matter most are drawn first, and keep their room.
    if (line_.picked) {
        dc.SetFont(GetFont().Bold());
        draw_label(dc, grouped(*line_.picked), centre_of(*line_.picked), thick.y - 3 * unit / 2);
        dc.SetFont(GetFont());
    }
    const bool is_pointed_at = pointer_ && IsEnabled();
    const int pointed_at = is_pointed_at ? number_at(*pointer_) : 0;
    if (is_pointed_at) {
        draw_label(dc, grouped(pointed_at), centre_of(pointed_at), thick.y - 3 * unit / 2);
    }
    for (const Standing standing :
         {Standing::possible, Standing::possible_after_a_lie, Standing::ruled_out}) {
        for (const LinePiece& piece : line_.pieces) {
            if (piece.stretch.standing == standing) {
                draw_piece(dc, piece.stretch);
            }
        }
    }
    const int below = thick.GetBottom() + unit / 2;
    dc.SetTextForeground(faint_ink(0.75));
    std::for_each(line_.marks.rbegin(), line_.marks.rend(), [&](const Attempt& mark) {
        const int x = centre_of(mark.guess.number);
        const int width = std::max(2, unit / 8);
        fill(dc, {x - width / 2, thick.y, width, below - thick.y}, faint_ink(0.75));
        draw_label(dc, grouped(mark.guess.number), x, below);
    });
    dc.SetFont(GetFont().Italic()); // The ends are not guesses.
    for (const int end : {line_.shown.low, line_.shown.high}) {
        if (!line_.possible.contains(end)) {
            draw_label(dc, grouped(end), centre_of(end), below);
        }
    }
    if (is_pointed_at) {
        draw_pick(dc, pointed_at, faint_ink(0.5));
    }
    if (line_.picked) {
        draw_pick(dc, *line_.picked, ink());
    } else if (picker_ && IsEnabled() && line_.marks.empty()) {
        draw_invitation(dc);
    }
}

void NumberLineView::draw_invitation(wxDC& dc) {
    const wxString text = to_wx(words::how_to_click());
    fit_font(dc, GetFont(), text, band().width);
    dc.SetTextForeground(faint_ink(0.75));
    dc.DrawText(text, (band().width - dc.GetTextExtent(text).x) / 2,
                band().GetBottom() + GetCharHeight() / 2);
}

void NumberLineView::draw_piece(wxDC& dc, const NumberStretch& stretch) {
    const Range numbers = stretch.numbers;
    if (stretch.standing == Standing::ruled_out) {
        return draw_bar(dc, numbers, stretch.standing);
    }
    const int top = band().y - 3 * GetCharHeight() / 2;
    const int left = x_of(numbers.low);
    const int right = x_of(numbers.high + 1);
    const std::string low = grouped(numbers.low);
    const std::string high = grouped(numbers.high);
    const int low_width = dc.GetTextExtent(to_wx(low)).x;
    const int high_width = dc.GetTextExtent(to_wx(high)).x;
    const int space = GetCharHeight() / 2;
    if ((right - left) / numbers.size() > std::max(low_width, high_width) + space) {
        for (int number = numbers.low; number <= numbers.high; ++number) {
            draw_bar(dc, {number, number}, stretch.standing);
            draw_label(dc, grouped(number), centre_of(number), top);
        }
        return;
    }
    draw_bar(dc, numbers, stretch.standing);
    if (right - left > low_width + high_width + 2 * space) {
        draw_label(dc, low, left + low_width / 2 + space / 2, top);
        draw_label(dc, high, right - high_width / 2 - space / 2, top);
    } else {
        draw_label(dc, words::of(numbers), (left + right) / 2, top);
    }
}

void NumberLineView::draw_bar(wxDC& dc, Range numbers, Standing standing) {
    wxRect bar = band();
    bar.x = x_of(numbers.low);
    bar.width = x_of(numbers.high + 1) - bar.x;
    if (standing == Standing::ruled_out) {
        return fill(dc, bar.Deflate(0, 2 * bar.height / 5), faint_ink(0.3));
    }
    // Neighbours stay apart, and no possible number is too small to see.
    bar.x += 1;
    bar.width = std::max(bar.width - 2, FromDIP(3));
    fill(dc, bar, standing == Standing::possible ? accent() : faint(accent(), 0.25));
    if (standing == Standing::possible_after_a_lie) {
        const wxDCClipper within(dc, bar);
        dc.SetPen(wxPen(faint(accent(), 0.8), std::max(1, bar.height / 10)));
        for (int x = bar.x - bar.height; x < bar.GetRight(); x += bar.height / 2) {
            dc.DrawLine(x, bar.GetBottom() + 1, x + bar.height, bar.y);
        }
    }
}

void NumberLineView::draw_pick(wxDC& dc, int number, const wxColour& colour) {
    const int half = GetCharHeight() / 3;
    const wxPoint tip(centre_of(number), band().y + half / 2);
    const std::array corners = {tip, tip + wxPoint(-half, -2 * half),
                                tip + wxPoint(half, -2 * half)};
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(colour);
    dc.DrawPolygon(static_cast<int>(corners.size()), corners.data());
}

void NumberLineView::draw_label(wxDC& dc, const std::string& text, int centre, int top) {
    wxRect area({0, top}, dc.GetTextExtent(to_wx(text)));
    area.x = std::max(0, std::min(centre - area.width / 2, GetClientSize().x - area.width));
    const wxRect spaced = wxRect(area).Inflate(GetCharHeight() / 5, 0);
    if (std::ranges::none_of(labels_,
                             [&](const wxRect& other) { return other.Intersects(spaced); })) {
        dc.DrawText(to_wx(text), area.GetTopLeft());
        labels_.push_back(area);
    }
}

int NumberLineView::x_of(int number) const {
    double before = 0;
    double whole = 0;
    for (const auto& [stretch, width] : line_.pieces) {
        const int count = stretch.numbers.size();
        before += 1.0 * width * std::clamp(number - stretch.numbers.low, 0, count) / count;
        whole += width;
    }
    return whole == 0 ? 0 : static_cast<int>(before * GetClientSize().x / whole);
}

int NumberLineView::number_at(int x) const {
    Range numbers = line_.shown;
    while (numbers.size() > 1) {
        const int middle = numbers.middle();
        numbers = x < x_of(middle) ? Range{numbers.low, middle - 1} : Range{middle, numbers.high};
    }
    return numbers.low;
}

wxRect NumberLineView::band() const {
    const int height = GetCharHeight();
    return {0, (GetClientSize().y - height) / 2, GetClientSize().x, height};
}

} // namespace parlor::game
