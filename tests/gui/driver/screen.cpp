#include "tests/gui/driver/screen.h"

#include "tests/support/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace parlor::test {

const Control& Window::control(const std::string& name) const {
    const Control* label = nullptr;
    for (const Control& control : controls) {
        if (control.name == name) {
            if (control.role != Role::label && control.role != Role::item) {
                return control;
            }
            label = &control;
        }
    }
    if (label == nullptr) {
        throw MissingControl(name);
    }
    return *label;
}

bool Window::has(const std::string& name) const {
    return std::ranges::find(controls, name, &Control::name) != controls.end();
}

bool Window::shows(const std::string& text) const {
    std::string paragraph;
    const Control* above = nullptr;
    for (const Control& control : controls) {
        // A message box on Windows has a label for each line of its text.
        const bool continues = above != nullptr && control.role == Role::label &&
                               control.bounds.x == above->bounds.x &&
                               control.bounds.y == above->bounds.y + above->bounds.height;
        if (continues) {
            paragraph += ' ';
        } else {
            paragraph.clear();
        }
        paragraph += control.name;
        if (paragraph.find(text) != std::string::npos ||
            control.text.find(text) != std::string::npos) {
            return true;
        }
        above = control.role == Role::label ? &control : nullptr;
    }
    return false;
}

std::vector<std::string> Window::items(const std::string& list) const {
    std::vector<std::string> texts;
    bool inside = false;
    for (const Control& control : controls) {
        if (control.role != Role::item) {
            inside = control.role == Role::list && control.name == list;
        } else if (inside) {
            texts.push_back(control.name);
        }
    }
    return texts;
}

Pixels pixels_in(Bounds area, const std::string& channels) {
    const std::string crop = fmt::format("{}x{}+{}+{}", area.width, area.height, area.x, area.y);
    const std::string bytes =
        run({"import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", channels + ":-"})
            .output;
    return {bytes.begin(), bytes.end()};
}

std::string describe(const Screen& screen) {
    constexpr std::array roles = {"button",    "text box", "label", "list",    "item",
                                  "check box", "choice",   "meter", "picture", "other"};
    std::string text;
    for (const Window& window : screen) {
        text += fmt::format("\nwindow \"{}\"{}", window.title, window.active ? " (active)" : "");
        for (const Control& control : window.controls) {
            text += fmt::format(
                "\n  {} \"{}\"{}{}{}{}", roles.at(static_cast<std::size_t>(control.role)),
                control.name, control.text.empty() ? "" : " = " + control.text.substr(0, 300),
                control.enabled ? "" : " (disabled)", control.focused ? " (focused)" : "",
                control.checked ? " (checked)" : "");
        }
    }
    return text;
}

} // namespace parlor::test
