#pragma once

#include <string>
#include <vector>

namespace parlor::test {

/// True when the suite runs inside tests/gui/wayland.sh.
[[nodiscard]] bool on_wayland();

/// The desktop's keyboard, whose keys go to whichever window has the focus. They are named as
/// xdotool names them.
class Keyboard {
public:
    virtual ~Keyboard() = default;

    /// Each of these is a key or a chord, such as "ctrl+shift+c".
    virtual void press(const std::vector<std::string>& keys) = 0;
    virtual void hold(const std::string& key) = 0;
    virtual void release(const std::string& key) = 0;
    virtual void type(const std::string& ascii) = 0;
};

[[nodiscard]] Keyboard& keyboard();
[[nodiscard]] Keyboard& wayland_keyboard();

/// Returns the first line that it prints. X11 only.
std::string xdotool(std::vector<std::string> words);

} // namespace parlor::test
