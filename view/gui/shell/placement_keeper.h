#pragma once

#include "controller/shell/placement.h"

#include <wx/frame.h>

namespace parlor {

/// Saves a frame's size and position when it closes, and puts it back there.
class PlacementKeeper {
public:
    PlacementKeeper(wxFrame& frame, Store& store, std::string_view window)
        : frame_(frame), store_(store), window_(window) {}

    /// Call it once, before the frame is shown.
    void restore();

private:
    void note_bounds();

    wxFrame& frame_;
    Store& store_;
    std::string_view window_;
    Area bounds_{};
};

} // namespace parlor
