#include "tests/gui/driver/keyboard.h"

#include "tests/support/process.h"

#include <boost/test/unit_test.hpp>

namespace parlor::test {
namespace {

class X11Keyboard final : public Keyboard {
public:
    void press(const std::vector<std::string>& keys) override {
        std::vector<std::string> words;
        for (const std::string& key : keys) {
            // Left to itself xdotool lets go of Alt first, which Wine takes for a tap that opens
            // the menu.
            if (key.starts_with("alt+")) {
                words.insert(words.end(), {"keydown", "alt", "key", key.substr(4), "keyup", "alt"});
            } else {
                words.insert(words.end(), {"key", key});
            }
        }
        xdotool(words);
    }

    void hold(const std::string& key) override { xdotool({"keydown", key}); }
    void release(const std::string& key) override { xdotool({"keyup", key}); }
    void type(const std::string& ascii) override { xdotool({"type", "--delay", "6", "--", ascii}); }
};

} // namespace

bool on_wayland() {
    return std::getenv("WAYLAND_DISPLAY") != nullptr;
}

Keyboard& keyboard() {
    static X11Keyboard x11;
    return on_wayland() ? wayland_keyboard() : x11;
}

std::string xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    const Outcome outcome = run(words);
    BOOST_REQUIRE_MESSAGE(outcome.exit_code == 0, outcome.errors);
    return outcome.output.substr(0, outcome.output.find('\n'));
}

} // namespace parlor::test
