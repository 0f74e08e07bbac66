#include "view/gui/shell/art.h"

#include <wx/icon.h>

#include <array>
#include <string_view>

namespace parlor {

namespace embedded {
std::string_view parlor_svg();
std::string_view game_svg();
std::string_view translator_svg();
std::string_view password_svg();
std::string_view too_low_svg();
std::string_view too_high_svg();
std::string_view puzzled_svg();
std::string_view won_svg();
std::string_view lost_svg();
} // namespace embedded

wxBitmapBundle picture_of(Picture picture, int size) {
    using namespace embedded;
    // In the order of Picture.
    constexpr std::array sources = {parlor_svg,   game_svg,    translator_svg,
                                    password_svg, too_low_svg, too_high_svg,
                                    puzzled_svg,  won_svg,     lost_svg};
    const std::string svg(sources.at(static_cast<std::size_t>(picture))());
    return wxBitmapBundle::FromSVG(svg.c_str(), {size, size});
}

wxIconBundle window_icons() {
    const wxBitmapBundle picture = picture_of(Picture::parlor, 32);
    wxIconBundle icons;
    for (const int size : {16, 32, 64}) {
        icons.AddIcon(picture.GetIcon({size, size}));
    }
    return icons;
}

} // namespace parlor
