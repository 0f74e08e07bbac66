#include "view/gui/shell/shell.h"

#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/drawing/art.h"

#include <wx/app.h>

namespace parlor {

std::vector<WindowText> windows_of(const std::vector<Tool>& tools) {
    std::vector<WindowText> texts;
    std::ranges::transform(tools, std::back_inserter(texts), &Tool::text);
    return all_windows(std::move(texts));
}

void Shell::open(OpenWindow window) {
    wxWeakRef<wxFrame>& frame = frames_[window];
    if (frame && wxTheApp->IsScheduledForDestruction(frame)) {
        // A closed frame lingers until the app is idle, and holds what its successor will need.
        delete frame.get();
    }
    if (!frame) {
        const auto place = static_cast<std::size_t>(window);
        const auto make = place == 0 ? make_home_frame : tools_.at(place - 1).make_frame;
        frame = make(*this, windows_.at(place));
        frame->Show();
        return;
    }
    if (frame->IsIconized()) {
        frame->Iconize(false);
    }
    frame->Raise();
}

void Shell::open_and_run(OpenWindow window, std::vector<CommandId> commands) {
    open(window);
    auto* frame = static_cast<ToolFrame*>(frames_[window].get());
    frame->CallAfter([frame, in_order = std::move(commands)] {
        for (const CommandId command : in_order) {
            frame->run(command);
        }
    });
}

void Shell::launch(const Launch& launch) {
    open(launch.window);
    if (!launch.files.empty()) {
        // A file may bring a warning, which needs the event loop.
        auto* frame = static_cast<ToolFrame*>(frames_[launch.window].get());
        frame->CallAfter([frame, files = launch.files] { frame->open_files(files); });
    }
}

std::string_view Shell::picture_for(const WindowText& window) const {
    const auto tool =
        std::ranges::find(tools_, window.word, [](const Tool& one) { return one.text.word; });
    return tool != tools_.end() ? tool->picture : embedded::parlor_svg();
}

void Shell::quit() {
    // Every window is asked before any is closed, so that a refusal leaves them all.
    for (const auto& [window, frame] : frames_) {
        if (frame && !is_closing(*frame) && !static_cast<ToolFrame*>(frame.get())->may_close()) {
            return;
        }
    }
    for (const auto& [window, frame] : frames_) {
        if (frame && !is_closing(*frame)) {
            static_cast<ToolFrame*>(frame.get())->close_as_agreed();
        }
    }
}

} // namespace parlor
