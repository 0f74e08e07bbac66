#pragma once

#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>

namespace parlor {

enum class Picture { parlor, game, translator, password, too_low, too_high, puzzled, won, lost };

/// A square picture, `size` DIP wide, that is drawn sharp at any scale.
[[nodiscard]] wxBitmapBundle picture_of(Picture picture, int size);
[[nodiscard]] wxIconBundle window_icons();

} // namespace parlor
