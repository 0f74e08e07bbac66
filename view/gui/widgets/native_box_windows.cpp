#include "view/gui/widgets/native_box.h"

#include "view/gui/widgets/wx_text.h"

#include <wx/clipbrd.h>
#include <wx/log.h>

namespace parlor::native_box {

/// wxWidgets does that already for a rich box.
void keep_scroll_bar_shown(wxTextCtrl* /*box*/) {}

void accept_drops(wxTextCtrl* box, std::unique_ptr<wxDropTarget> target) {
    box->SetDropTarget(target.release());
}

std::string clipboard_text() {
    const wxLogNull nothing_to_paste;
    const wxClipboardLocker open;
    wxTextDataObject data;
    return !open || !wxTheClipboard->GetData(data) ? "" : from_wx(data.GetText());
}

/// On Windows every paste sends its event.
void check_insertions(wxTextCtrl* /*box*/, InsertionCheck /*allow*/) {}

} // namespace parlor::native_box
