#pragma once

#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>

#include <string_view>

namespace parlor {

namespace embedded {
std::string_view parlor_svg();
}

/// A square picture, `size` DIP wide, that is drawn sharp at any scale.
[[nodiscard]] wxBitmapBundle picture_of(std::string_view svg, int size);
[[nodiscard]] wxIconBundle window_icons();

} // namespace parlor
