#pragma once

#include "tests/gui/driver/app.h"

namespace parlor::test {

/// Drags a file from another program's window onto a control, and waits until the window shows
/// `sign`. X11 only.
inline void drag_file(App& app, const std::filesystem::path& file, const std::string& target,
                      const std::string& sign) {
    Process source({DRAG_SOURCE, file.string()});
    BOOST_REQUIRE(source.read_line() == "shown");
    const Window window = app.window();
    const Bounds area = window.control(target).bounds;
    run({"xdotool", "mousemove", "10", "10", "mousedown", "1"});
    // The programs talk to each other as the mouse moves, and nothing tells when they agree.
    for (int step = 1; step <= 20; ++step) {
        run({"xdotool", "mousemove", std::to_string(area.x + step),
             std::to_string(area.y + area.height / 2), "sleep", "0.05"});
    }
    run({"xdotool", "mouseup", "1"});
    BOOST_TEST(app.shows(sign), "dropped on " << target);
}

} // namespace parlor::test
