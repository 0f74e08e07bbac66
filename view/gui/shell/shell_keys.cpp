#include "view/gui/shell/shell_keys.h"

#include "controller/shell/command_table.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/accel.h>
#include <wx/frame.h>
#include <wx/menu.h>

namespace parlor {
namespace {

bool leaves_the_window(const Command& command) {
    using enum ShellCommand;
    constexpr std::array<CommandId, 5> leaving = {home, game, translator, password, quit};
    return std::ranges::find(leaving, command.id) != leaving.end();
}

bool is_shortcut(const wxKeyEvent& key, const Command& command) {
    wxAcceleratorEntry shortcut;
    return shortcut.FromString(to_wx(command.shortcut)) && key.GetModifiers() == wxMOD_CONTROL &&
           key.GetKeyCode() == shortcut.GetKeyCode();
}

} // namespace

void forward_shell_keys(wxDialog& dialog) {
    auto* frame = dynamic_cast<wxFrame*>(dialog.GetParent());
    if (frame == nullptr) {
        return;
    }
    dialog.Bind(wxEVT_CHAR_HOOK, [&dialog, frame](wxKeyEvent& key) {
        for (const Command& command : text_of(WindowId::home).commands) {
            if (leaves_the_window(command) && is_shortcut(key, command)) {
                const int item =
                    frame->GetMenuBar()->FindMenuItem(to_wx(command.menu), to_wx(command.label));
                // Not before the dialog is gone: quitting would destroy it a second time.
                dialog.Bind(wxEVT_DESTROY, [frame, item, &dialog](wxWindowDestroyEvent& event) {
                    if (event.GetEventObject() == &dialog) {
                        wxQueueEvent(frame, new wxCommandEvent(wxEVT_MENU, item));
                    }
                    event.Skip();
                });
                dialog.EndModal(wxID_CLOSE);
                return;
            }
        }
        key.Skip();
    });
}

} // namespace parlor
