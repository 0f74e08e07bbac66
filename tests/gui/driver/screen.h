#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

/// What a program shows, as a screen reader finds it.
namespace parlor::test {

enum class Role { button, text_box, label, list, item, check_box, choice, meter, picture, other };

/// In screen pixels.
struct Bounds {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct Control {
    Role role = Role::other;
    /// Its accessible name, with no mnemonic mark. For a label or a list's item, that is its text.
    std::string name;
    /// What a text box or a choice holds.
    std::string text;
    std::string selected_text;
    bool enabled = true;
    bool focused = false;
    bool checked = false;
    Bounds bounds;
};

class MissingControl : public std::runtime_error {
public:
    explicit MissingControl(const std::string& name)
        : std::runtime_error("the window has no control named " + name) {}
};

/// A frame, a dialog or a message box.
struct Window {
    std::string title;
    bool active = false;
    Bounds bounds;
    /// Under Wine, this tells a dialog from the one of the same title that it has replaced.
    std::uintptr_t handle = 0;
    /// Those that are visible, in order, without the menus; only the active window need have them.
    /// A list is followed by its items, and a table by its cells.
    std::vector<Control> controls;

    /// The control with this name, preferring one that is not just a label. Throws MissingControl.
    [[nodiscard]] const Control& control(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const;
    /// Whether the text is within any control's name or text.
    [[nodiscard]] bool shows(const std::string& text) const;
    /// The texts of the items that follow the named list.
    [[nodiscard]] std::vector<std::string> items(const std::string& list) const;
};

using Screen = std::vector<Window>;
using Pixels = std::vector<unsigned char>;

/// A byte for each pixel and each of `channels`, which is "gray" or "rgb", row by row.
[[nodiscard]] Pixels pixels_in(Bounds area, const std::string& channels);

/// For the message of a failed test.
[[nodiscard]] std::string describe(const Screen& screen);

} // namespace parlor::test
