#include "view/gui/shell/open_windows.h"

#include <wx/app.h>

namespace parlor {
namespace {

wxFrame* make_frame(WindowId window, const Services& services) {
    switch (window) {
    case WindowId::game:
        return make_game_frame(services);
    case WindowId::translator:
        return make_translator_frame(services);
    case WindowId::password:
        return make_password_frame(services);
    case WindowId::home:
        break;
    }
    return make_home_frame(services);
}

} // namespace

void OpenWindows::open(WindowId window) {
    wxWeakRef<wxFrame>& frame = frames_[window];
    if (frame && wxTheApp->IsScheduledForDestruction(frame)) {
        // A closed frame lingers until the app is idle, and holds what its successor will need.
        delete frame.get();
    }
    if (!frame) {
        frame = make_frame(window, services_);
        frame->Show();
        return;
    }
    if (frame->IsIconized()) {
        frame->Iconize(false);
    }
    frame->Raise();
}

void OpenWindows::quit() {
    for (const auto& [window, frame] : frames_) {
        if (frame && !frame->Close()) {
            return;
        }
    }
}

} // namespace parlor
