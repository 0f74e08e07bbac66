#include "view/gui/widgets/native_box.h"

namespace parlor::native_box {

/// wxWidgets does that already for a rich box.
void keep_scroll_bar_shown(wxTextCtrl* /*box*/) {}

void accept_drops(wxTextCtrl* box, std::unique_ptr<wxDropTarget> target) {
    box->SetDropTarget(target.release());
}

/// On Windows every paste sends its event.
void check_insertions(wxTextCtrl* /*box*/, InsertionCheck /*allow*/) {}

} // namespace parlor::native_box
