#include "view/gui/widgets/drawing/signs.h"

#include "view/gui/widgets/drawing/art.h"

#include <fmt/format.h>
#include <wx/settings.h>

namespace parlor {
namespace {

struct SignLook {
    const char* on_light;
    const char* on_dark;
    /// SVG on a 20 by 20 grid: a shape in the colour, and the mark that is drawn on it.
    const char* shape;
    const char* mark;
};

SignLook look_of(Sign sign) {
    switch (sign) {
    case Sign::stop:
        return {"#b8232a", "#ff8a8a", "M6.2 1h7.6L19 6.2v7.6L13.8 19H6.2L1 13.8V6.2z",
                "M6.8 6.8l6.4 6.4m0-6.4l-6.4 6.4"};
    case Sign::warning:
        return {"#a84a00", "#ffab66", "M10 1l9.5 17.5H.5z", "M10 7.5v4.5m0 3.2v.1"};
    case Sign::middling:
        return {"#7a6200", "#e8cd5a", "M10 1a9 9 0 0 1 0 18a9 9 0 0 1 0-18z", "M6 10h8"};
    case Sign::safe:
        return {"#1b6e43", "#6fd39c", "M10 .8l8 2.7v6c0 5-3.5 8-8 9.7c-4.5-1.7-8-4.7-8-9.7v-6z",
                "M6.3 10l2.7 2.7l4.8-5.5"};
    case Sign::done:
        return {"#1b6e43", "#6fd39c", "M10 1a9 9 0 0 1 0 18a9 9 0 0 1 0-18z",
                "M6.3 10l2.7 2.7l4.8-5.5"};
    }
    return {};
}

bool is_dark_theme() {
    return wxSystemSettings::GetAppearance().IsUsingDarkBackground();
}

const char* colour_code_of(Sign sign) {
    return is_dark_theme() ? look_of(sign).on_dark : look_of(sign).on_light;
}

} // namespace

wxColour colour_of(Sign sign) {
    return {colour_code_of(sign)};
}

wxBitmapBundle picture_of(Sign sign, int size) {
    return picture_of(
        fmt::format(
            R"(<svg viewBox="0 0 20 20" width="20" height="20"><path d="{}" fill="{}"/>
           <path d="{}" fill="none" stroke="{}" stroke-width="2" stroke-linecap="round"/></svg>)",
            look_of(sign).shape, colour_code_of(sign), look_of(sign).mark,
            is_dark_theme() ? "#222" : "#fff"),
        size);
}

} // namespace parlor
