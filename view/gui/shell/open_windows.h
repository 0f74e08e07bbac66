#pragma once

#include "view/gui/shell/services.h"

#include <wx/frame.h>
#include <wx/weakref.h>

#include <map>

namespace parlor {

/// Keeps one window at most for each tool.
class OpenWindows final : public Navigator {
public:
    OpenWindows(Store& store, Clipboard& clipboard, SoundPlayer& sounds)
        : services_{store, clipboard, sounds, *this} {}

    void open(WindowId window) override;
    void quit() override;

private:
    Services services_;
    std::map<WindowId, wxWeakRef<wxFrame>> frames_;
};

} // namespace parlor
