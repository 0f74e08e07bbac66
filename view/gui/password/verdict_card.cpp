#include "view/gui/password/verdict_card.h"

#include "view/gui/password/piece_flow.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/drawing/art.h"

#include <fmt/format.h>
#include <wx/settings.h>

#include <algorithm>

namespace parlor::password {
namespace {

/// In widths and heights of a character.
constexpr int card_columns = 84;
constexpr int card_lines = 12;

struct VerdictLook {
    const char* on_light;
    const char* on_dark;
    /// SVG on a 20 by 20 grid: a shape in the colour, and the sign that is drawn on it.
    const char* shape;
    const char* sign;
};

/// Each has its own outline, for those who cannot tell the colours apart.
VerdictLook look_of(PasswordVerdict verdict) {
    switch (verdict) {
    case PasswordVerdict::change:
        return {"#b8232a", "#ff8a8a", "M6.2 1h7.6L19 6.2v7.6L13.8 19H6.2L1 13.8V6.2z",
                "M6.8 6.8l6.4 6.4m0-6.4l-6.4 6.4"};
    case PasswordVerdict::weak:
        return {"#a84a00", "#ffab66", "M10 1l9.5 17.5H.5z", "M10 7.5v4.5m0 3.2v.1"};
    case PasswordVerdict::fair:
        return {"#7a6200", "#e8cd5a", "M10 1a9 9 0 0 1 0 18a9 9 0 0 1 0-18z", "M6 10h8"};
    case PasswordVerdict::strong:
        return {"#1b6e43", "#6fd39c", "M10 .8l8 2.7v6c0 5-3.5 8-8 9.7c-4.5-1.7-8-4.7-8-9.7v-6z",
                "M6.3 10l2.7 2.7l4.8-5.5"};
    }
    return {};
}

wxColour mixed(const wxColour& colour, const wxColour& paper, double strength) {
    return {wxColour::AlphaBlend(colour.Red(), paper.Red(), strength),
            wxColour::AlphaBlend(colour.Green(), paper.Green(), strength),
            wxColour::AlphaBlend(colour.Blue(), paper.Blue(), strength)};
}

bool is_dark_theme() {
    return wxSystemSettings::GetAppearance().IsUsingDarkBackground();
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
    const VerdictLook look = look_of(*state_.verdict);
    return {is_dark_theme() ? look.on_dark : look.on_light};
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
        const VerdictLook look = look_of(*state_.verdict);
        const std::string svg = fmt::format(
            R"(<svg viewBox="0 0 20 20" width="20" height="20"><path d="{}" fill="{}"/>
               <path d="{}" fill="none" stroke="{}" stroke-width="2" stroke-linecap="round"/></svg>)",
            look.shape, is_dark_theme() ? look.on_dark : look.on_light, look.sign,
            is_dark_theme() ? "#222" : "#fff");
        dc.DrawBitmap(picture_of(svg, ToDIP(height)).GetBitmapFor(this), room.GetTopLeft(), true);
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
