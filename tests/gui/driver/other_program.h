#pragma once

#include "tests/gui/driver/app.h"

namespace parlor::test {

/// A GTK program at the far end of a copy or a paste. On Wayland only the window with the focus
/// may use the clipboard, so each call visits it and then returns to Parlor.
class OtherProgram {
public:
    OtherProgram(App& parlor, int gtk_version);

    /// Selects the text in its box and presses Ctrl+C.
    void copy(const std::string& text);
    [[nodiscard]] std::string paste() { return read("clipboard"); }
    /// What the middle button would paste.
    [[nodiscard]] std::string primary_selection() { return read("primary"); }
    [[nodiscard]] std::string clipboard_formats() { return read("formats"); }

    /// Takes the focus, and keeps it through the calls above until `leave`.
    void enter(const std::string& text = {});
    void leave();

private:
    std::string read(const std::string& what);
    std::string ask(std::string request);

    App& parlor_;
    Process process_;
    bool in_front_ = false;
};

} // namespace parlor::test
