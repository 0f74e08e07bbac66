#pragma once

#include "model/storage/store.h"

namespace parlor {

/// A rectangle on the desktop, in pixels.
struct Area {
    int x;
    int y;
    int width;
    int height;

    bool operator==(const Area&) const = default;
};

/// Where a window was left.
struct Placement {
    /// Its bounds when it is not maximised.
    Area bounds;
    bool maximised = false;
};

[[nodiscard]] std::optional<Placement> saved_placement(Store& store, std::string_view window);
void save_placement(Store& store, std::string_view window, Placement placement);

/// Moves and shrinks a window until it lies within the screen that shows most of it. One that no
/// screen shows is centred on the first. There must be a screen.
[[nodiscard]] Area fit_on_screen(Area window, const std::vector<Area>& screens);

} // namespace parlor
