#pragma once

#include "tests/gui/driver/screen.h"

#include <iomanip>
#include <istream>
#include <ostream>

/// A Screen as text, for the pipe from the Windows reader to the driver.
namespace parlor::test {

inline std::ostream& operator<<(std::ostream& out, const Bounds& bounds) {
    return out << bounds.x << ' ' << bounds.y << ' ' << bounds.width << ' ' << bounds.height << ' ';
}

inline std::istream& operator>>(std::istream& in, Bounds& bounds) {
    return in >> bounds.x >> bounds.y >> bounds.width >> bounds.height;
}

inline void write_screen(std::ostream& out, const Screen& screen) {
    for (const Window& window : screen) {
        out << std::quoted(window.title) << window.active << ' ' << window.bounds << window.handle
            << ' ' << window.controls.size() << ' ';
        for (const Control& control : window.controls) {
            out << static_cast<int>(control.role) << std::quoted(control.name)
                << std::quoted(control.text) << std::quoted(control.selected_text)
                << control.enabled << ' ' << control.focused << ' ' << control.checked << ' '
                << control.bounds;
        }
    }
}

inline Screen read_screen(std::istream& in) {
    Screen screen;
    Window window;
    std::size_t count = 0;
    while (in >> std::quoted(window.title) >> window.active >> window.bounds >> window.handle >>
           count) {
        window.controls.assign(count, {});
        for (Control& control : window.controls) {
            int role = 0;
            in >> role >> std::quoted(control.name) >> std::quoted(control.text) >>
                std::quoted(control.selected_text) >> control.enabled >> control.focused >>
                control.checked >> control.bounds;
            control.role = static_cast<Role>(role);
        }
        screen.push_back(window);
    }
    return screen;
}

} // namespace parlor::test
