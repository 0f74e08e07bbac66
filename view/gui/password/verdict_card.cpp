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
constexpr int card_lines = 12;

Sign sign_of(PasswordVerdict verdict) {
    switch (verdict) {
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

wxColour mixed(const wxColour& colour, const wxColour& paper, double strength) {
    return {wxColour::AlphaBlend(colour.Red(), paper.Red(), strength),
            wxColour::AlphaBlend(colour.Green(), paper.Green(), strength),
            wxColour::AlphaBlend(colour.Blue(), paper.Blue(), strength)};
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
    return colour_of(sign_of(*state_.verdict));
}

void VerdictCard::draw(wxDC& dc, wxSize size) {
    const wxSize least = GetMinSize();
    const double scale =
        std::clamp(std::min(1.0 * size.x / least.x, 1.0 * size.y / least.y), 1.0, 2.0);
    dc.SetPen(mixed(colour(), GetParent()->GetBackgroundColour(), 0.55));
    dc.SetBrush(mixed(colour(), GetParent()->GetBackgroundColour(), 0.09));
    dc.DrawRoundedRectangle(wxRect(size), FromDIP(gap));

    wxRect room = wxRect(size).Deflate(FromDIP(margin), FromDIP(margin - 2));
    draw_headline(dc, room, scale);
    draw_remarks(dc, room, scale);
    draw_pieces(dc, room, state_.pieces,
                {GetFont().Scaled(static_cast<float>(scale)), ink(), faint_ink(0.75)});
}

void VerdictCard::draw_headline(wxDC& dc, wxRect& room, double scale) const {
    dc.SetFont(GetFont().Scaled(static_cast<float>(2 * scale)).Bold());
    dc.SetTextForeground(colour());
    const int height = dc.GetCharHeight();
    const int space = FromDIP(margin);
    const wxString title = to_wx(state_.title);
    int left = room.x;
    if (state_.verdict) {
        dc.DrawBitmap(picture_of(sign_of(*state_.verdict), ToDIP(height)).GetBitmapFor(this),
                      room.GetTopLeft(), true);
        left += height + space;
    }
    dc.DrawText(title, left, room.y);
    left += dc.GetTextExtent(title).x + 2 * space;

    if (state_.verdict) {
        // The time stands over a meter of one step for each verdict.
        const int step = std::min(room.GetRight() - left, 8 * height) /
                         static_cast<int>(password_verdicts.size());
        for (int index = 0; index < std::ssize(password_verdicts); ++index) {
            fill(dc, {left + index * step, room.y + height * 3 / 4, step - FromDIP(3), height / 5},
                 index <= static_cast<int>(*state_.verdict) ? colour() : faint_ink(0.2));
        }
        dc.SetFont(GetFont().Scaled(static_cast<float>(1.1 * scale)));
        dc.SetTextForeground(ink());
        dc.DrawText(to_wx(state_.time), left, room.y + height * 2 / 3 - dc.GetCharHeight());
    }
    room.y += height + FromDIP(gap);
    room.height -= height + FromDIP(gap);
}

void VerdictCard::draw_remarks(wxDC& dc, wxRect& room, double scale) const {
    const wxFont font = GetFont().Scaled(static_cast<float>(scale));
    const auto draw_above = [&](const std::string& text, const wxFont& face,
                                const wxColour& shade) {
        if (text.empty()) {
            return;
        }
        dc.SetFont(face);
        if (const int width = dc.GetTextExtent(to_wx(text)).x; width > room.width) {
            dc.SetFont(
                face.Scaled(0.95F * static_cast<float>(room.width) / static_cast<float>(width)));
        }
        dc.SetTextForeground(shade);
        room.height -= dc.GetCharHeight() + FromDIP(1);
        dc.DrawText(to_wx(text), room.x, room.GetBottom());
    };
    draw_above(state_.detail, font, faint_ink(0.75));
    draw_above(state_.breaches, font, ink());
    draw_above(state_.advice, state_.verdict ? font.Bold() : font, ink());
    room.height -= FromDIP(gap);
}

} // namespace parlor::password
