#include "view/gui/shell/dialog.h"

#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/drawing/art.h"

namespace parlor {

void Dialog::finish(wxSizer* content, long buttons) {
    wxSizer* outer = finish_layout(this, content);
    outer->Add(CreateStdDialogButtonSizer(buttons),
               wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(margin)));
    if (buttons == wxCLOSE) {
        SetEscapeId(wxID_CLOSE);
        SetDefaultItem(FindWindow(wxID_CLOSE));
        // It has no answer to lose, so the keys that switch windows or quit work in it too.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            auto* frame = dynamic_cast<ToolFrame*>(GetParent());
            frame != nullptr && frame->run_after_dialog(key) ? EndModal(wxID_CLOSE) : key.Skip();
        });
    }
    SetIcons(window_icons());
    SetSizerAndFit(outer);
    CentreOnParent();
}

} // namespace parlor
