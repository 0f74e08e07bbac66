#pragma once

#include <wx/dnd.h>
#include <wx/textctrl.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

// What a multi-line box needs from GTK or Windows itself.
namespace parlor::native_box {

void keep_scroll_bar_shown(wxTextCtrl* box);

/// Works for a read-only box too, if its parent has the same kind of target.
void accept_drops(wxTextCtrl* box, std::unique_ptr<wxDropTarget> target);

/// Lets `allow` refuse text that arrives with no paste event, as it does by the middle button.
/// It gets the text and the position.
using InsertionCheck = std::function<bool(std::string_view, long)>;
void check_insertions(wxTextCtrl* box, InsertionCheck allow);

} // namespace parlor::native_box
