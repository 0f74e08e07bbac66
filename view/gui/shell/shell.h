#pragma once

#include "controller/shell/launch.h"
#include "controller/shell/services.h"

#include <wx/frame.h>
#include <wx/weakref.h>

namespace parlor {

class Shell;

/// One line of the list in main.cpp.
struct Tool {
    WindowText text;
    /// The SVG on its button in the home window.
    std::string_view picture;
    wxFrame* (*make_frame)(Shell& shell, const WindowText& text);
    /// Its own buttons in the home window, if it has any.
    std::vector<Invitation> (*invitations)(Store& store) = nullptr;
};

/// A frame deletes itself when it is closed.
template <typename Frame>
wxFrame* make_frame(Shell& shell, const WindowText& text) {
    return new Frame(shell, text);
}
wxFrame* make_home_frame(Shell& shell, const WindowText& text);

[[nodiscard]] std::vector<WindowText> windows_of(const std::vector<Tool>& tools);

/// Keeps one window at most for each tool, and what the windows share.
class Shell {
public:
    Shell(std::vector<Tool> tools, Store& store, Clipboard& clipboard, SoundPlayer& sounds)
        : tools_(std::move(tools)), windows_(windows_of(tools_)), store_(store),
          clipboard_(clipboard), sounds_(sounds) {}

    /// Opens the window, or raises it if it is open.
    void open(OpenWindow window);
    void open_and_run(OpenWindow window, std::vector<CommandId> commands);
    /// Opens the first window, and hands it any file.
    void launch(const Launch& launch);
    void quit();

    [[nodiscard]] const std::vector<Tool>& tools() const { return tools_; }
    /// The tool's picture, or Parlor's own for the home window.
    [[nodiscard]] std::string_view picture_for(const WindowText& window) const;
    [[nodiscard]] Services services_with(Prompts& prompts) const {
        return {store_, clipboard_, sounds_, prompts};
    }

private:
    std::vector<Tool> tools_;
    std::vector<WindowText> windows_;
    Store& store_;
    Clipboard& clipboard_;
    SoundPlayer& sounds_;
    std::map<OpenWindow, wxWeakRef<wxFrame>> frames_;
};

} // namespace parlor
