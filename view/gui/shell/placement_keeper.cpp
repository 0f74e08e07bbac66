#include "view/gui/shell/placement_keeper.h"

#include <wx/display.h>

namespace parlor {
namespace {

/// The primary screen comes first.
std::vector<Area> screen_areas() {
    std::vector<Area> screens;
    for (unsigned index = 0; index < wxDisplay::GetCount(); ++index) {
        const wxDisplay display(index);
        const wxRect area = display.GetClientArea();
        screens.insert(display.IsPrimary() ? screens.begin() : screens.end(),
                       {area.x, area.y, area.width, area.height});
    }
    return screens;
}

} // namespace

// The saved size is that of the content: GTK learns the size of the window's border only after
// showing it, so an outer size would creep with each run.
void PlacementKeeper::restore() {
    const std::optional<Placement> saved = saved_placement(store_, window_);
    if (const std::vector<Area> screens = screen_areas(); saved && !screens.empty()) {
        // Windows rescales a window that moves to a screen of another DPI, its border and its
        // smallest size too. So it goes to its screen before it is measured or sized.
        const Area place = fit_on_screen(saved->bounds, screens);
        frame_.Move(place.x, place.y);
        const wxSize border = frame_.GetSize() - frame_.GetClientSize();
        wxSize size(std::min(saved->bounds.width, SHRT_MAX),
                    std::min(saved->bounds.height, SHRT_MAX));
        size.IncTo(frame_.GetMinClientSize());
        size += border;
        const Area area =
            fit_on_screen({saved->bounds.x, saved->bounds.y, size.x, size.y}, screens);
        frame_.SetClientSize(wxSize(area.width, area.height) - border);
        frame_.SetSize(area.x, area.y, wxDefaultCoord, wxDefaultCoord, wxSIZE_USE_EXISTING);
    }
    note_bounds();
    if (saved && saved->maximised) {
        frame_.Maximize();
    }

    // Only once the event has passed does the frame know that it is being maximised.
    const auto note_soon = [this](wxEvent& event) {
        frame_.CallAfter([this] { note_bounds(); });
        event.Skip();
    };
    frame_.Bind(wxEVT_SIZE, note_soon);
    frame_.Bind(wxEVT_MOVE, note_soon);
    frame_.Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        note_bounds();
        save_placement(store_, window_, {bounds_, frame_.IsMaximized()});
        event.Skip();
    });
}

void PlacementKeeper::note_bounds() {
    if (!frame_.IsMaximized() && !frame_.IsIconized() && !frame_.IsFullScreen()) {
        const wxPoint position = frame_.GetPosition();
        const wxSize size = frame_.GetClientSize();
        bounds_ = {position.x, position.y, size.x, size.y};
    }
}

} // namespace parlor
