#pragma once

#include <wx/bmpbndl.h>
#include <wx/colour.h>

namespace parlor {

/// How good or bad something is. Each has its own shape, for those who cannot tell colours apart.
enum class Sign { stop, warning, middling, safe, done };

/// It can be read as text on the theme's background.
[[nodiscard]] wxColour colour_of(Sign sign);
[[nodiscard]] wxBitmapBundle picture_of(Sign sign, int size);

} // namespace parlor
