#include "view/gui/password/verdict_card.h"

#include "view/gui/password/piece_flow.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/drawing/signs.h"

#include <algorithm>

namespace parlor::password {
namespace {

/// In widths and heights of a character.
constexpr int card_columns = 84;
constexpr int card_lines = 13;

Sign sign_of(const VerdictState& state) {
    if (state.breaks_policy) {
        return Sign::warning;
    }
    switch (state.verdict.value_or(PasswordVerdict::change)) {
    case PasswordVerdict::change:
        return Sign::stop;
    case PasswordVerdict::weak:
        return Sign::warning;
    case PasswordVerdict::fair:
        return Sign::middling;
    case PasswordVerdict::strong:
        return Sign::safe;
    }
    return {};
}

} // namespace

VerdictCard::VerdictCard(wxWindow* parent) : Drawing(parent) {
    SetDoubleBuffered(true);
    SetMinSize({card_columns * GetTextExtent("n").x, card_lines * GetCharHeight()});
}

void VerdictCard::show(const VerdictState& state) {
    if (state != state_) {
        state_ = state;
        changed(state.in_words);
    }
}

wxColour VerdictCard::colour() const {
    if (!state_.verdict) {
        return faint_ink(0.65);
    }
    return colour_of(sign_of(state_));
}

void VerdictCard::draw(wxDC& dc, wxSize size) {
    const wxSize least = GetMinSize();
    const double scale =
        std::clamp(std::min(1.0 * size.x / least.x, 1.0 * size.y / least.y), 1.0, 2.0);
    dc.SetPen(faint(colour(), 0.55));
    dc.SetBrush(faint(colour(), 0.09));
    dc.DrawRoundedRectangle(wxRect(size), FromDIP(gap));

    wxRect room = wxRect(size).Deflate(FromDIP(margin), FromDIP(margin - 2));
    draw_headline(dc, room, scale);
    draw_remarks(dc, room, scale);
    draw_pieces(dc, room, state_.pieces,
                {GetFont().Scaled(static_cast<float>(scale)), ink(), faint_ink(0.75)});
}

void VerdictCard::draw_headline(wxDC& dc, wxRect& room, double scale) const {
    const wxFont large = GetFont().Scaled(static_cast<float>(2 * scale)).Bold();
    dc.SetFont(large);
    const int height = dc.GetCharHeight();
    const int space = FromDIP(margin);
    const int steps = static_cast<int>(password_verdicts.size());
    const int meter_left = room.GetRight() - steps * height;
    int left = room.x;
    if (state_.verdict) {
        dc.DrawBitmap(picture_of(sign_of(state_), ToDIP(height)).GetBitmapFor(this),
                      room.GetTopLeft(), true);
        left += height + space;
        for (int step = 0; step < steps; ++step) {
            fill(dc,
                 {meter_left + step * height, room.y + height * 2 / 5, height - FromDIP(3),
                  height / 4},
                 step <= static_cast<int>(*state_.verdict) ? colour() : faint_ink(0.2));
        }
    }
    fit_font(dc, large, to_wx(state_.title), meter_left - space - left);
    dc.SetTextForeground(colour());
    dc.DrawText(to_wx(state_.title), left, room.y + (height - dc.GetCharHeight()) / 2);

    fit_font(dc, GetFont().Scaled(static_cast<float>(1.1 * scale)), to_wx(state_.time),
             room.GetRight() - left);
    dc.SetTextForeground(ink());
    dc.DrawText(to_wx(state_.time), left, room.y + height);
    const int taken = height + dc.GetCharHeight() + FromDIP(gap);
    room.y += taken;
    room.height -= taken;
}

void VerdictCard::draw_remarks(wxDC& dc, wxRect& room, double scale) const {
    const wxFont font = GetFont().Scaled(static_cast<float>(scale));
    const auto draw_above = [&](const std::string& text, const wxFont& face,
                                const wxColour& shade) {
        if (text.empty()) {
            return;
        }
        fit_font(dc, face, to_wx(text), room.width);
        dc.SetTextForeground(shade);
        room.height -= dc.GetCharHeight() + FromDIP(1);
        dc.DrawText(to_wx(text), room.x, room.GetBottom());
    };
    draw_above(state_.detail, font, faint_ink(0.75));
    draw_above(state_.breaches, font, ink());
    draw_above(state_.as_pin, font, ink());
    draw_above(state_.advice, state_.verdict ? font.Bold() : font, ink());
    room.height -= FromDIP(gap);
}

} // namespace parlor::password
