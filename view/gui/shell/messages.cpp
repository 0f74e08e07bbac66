#include "view/gui/shell/messages.h"

#include "view/gui/shell/wx_text.h"

#include <wx/app.h>
#include <wx/msgdlg.h>

namespace parlor {

void show_warning(wxWindow* parent, std::string_view title, std::string_view text) {
    wxMessageDialog(parent, to_wx(text), to_wx(title), wxOK | wxICON_WARNING).ShowModal();
}

bool confirm(wxWindow* parent, std::string_view title, std::string_view question,
             std::string_view action) {
    wxMessageDialog dialog(parent, to_wx(question), to_wx(title),
                           wxOK | wxCANCEL | wxCANCEL_DEFAULT | wxICON_WARNING);
    dialog.SetOKLabel(to_wx(action));
    return dialog.ShowModal() == wxID_OK;
}

void warn_soon(const std::string& text) {
    wxTheApp->CallAfter([text] {
        // The newest window that is staying; it may be a dialog that opened meanwhile.
        for (auto node = wxTopLevelWindows.GetLast(); node; node = node->GetPrevious()) {
            wxWindow* window = node->GetData();
            if (window->IsShown() && !wxTheApp->IsScheduledForDestruction(window)) {
                show_warning(window, "Parlor", text);
                return;
            }
        }
    });
}

} // namespace parlor
