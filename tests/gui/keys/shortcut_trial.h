#pragma once

#include "tests/gui/driver/app.h"

#include <map>

namespace parlor::test {

/// What a shortcut should do.
struct Effect {
    /// Runs once the keys have been pressed, and gets the window as it was before.
    std::function<void(App&, const Window&)> check;
    /// Whether `check` leaves the window as it was, which spares starting Parlor again.
    bool restores = false;
};

/// Opens a dialog, which is then cancelled.
[[nodiscard]] Effect opens(const std::string& title);
[[nodiscard]] Effect exits();
[[nodiscard]] Effect shows(const std::string& text);
[[nodiscard]] Effect fills(const std::string& box, const std::string& text);

/// One state of a window, and what each shortcut does in it.
struct ShortcutTrial {
    /// The word that opens the window.
    std::string tool;
    std::string settings;
    /// Brings the new window into the state, and waits for that.
    std::function<void(App&)> prepare;
    /// By their names in the Keyboard Shortcuts dialog.
    std::map<std::string, Effect> effects;
    /// The controls that each shortcut is pressed in.
    std::vector<std::string> focuses;

    /// Presses the shortcuts that `effects` names.
    void run() const;
    /// Also presses those that all windows share, and the rest of the dialog's, which must do
    /// nothing.
    void run_with_every_shortcut() const;
};

/// Types the text and presses the keys, then waits until the window shows the sign.
std::function<void(App&)> by(const std::string& text, const std::string& keys,
                             const std::string& sign);

} // namespace parlor::test
