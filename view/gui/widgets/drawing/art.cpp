#include "view/gui/widgets/drawing/art.h"

#include <wx/icon.h>

namespace parlor {

wxBitmapBundle picture_of(std::string_view svg, int size) {
    return wxBitmapBundle::FromSVG(std::string(svg).c_str(), {size, size});
}

wxIconBundle window_icons() {
    const wxBitmapBundle picture = picture_of(embedded::parlor_svg(), 32);
    wxIconBundle icons;
    for (const int size : {16, 32, 64}) {
        icons.AddIcon(picture.GetIcon({size, size}));
    }
    return icons;
}

} // namespace parlor
