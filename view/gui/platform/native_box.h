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

/// These apply to all the text, now and later, and leave its underlines alone.
void set_font(wxTextCtrl* box, const wxFont& font);
void set_faded(wxTextCtrl* box, bool faded);
/// wxWidgets' own way gives the text a font of its own too, which on Windows it rounds to a point.
void set_underlined(wxTextCtrl* box, long from, long to, bool underlined);

/// For a box whose owner keeps the history.
void disable_undo(wxTextCtrl* box);

[[nodiscard]] long first_visible(wxTextCtrl* box);
[[nodiscard]] bool shows_end(wxTextCtrl* box);
/// Brings the position as near the top as it can come.
void scroll_to(wxTextCtrl* box, long position);
/// `moved` hears of the user's use of the bar. Any scrolling is followed by an idle event.
void on_scroll_bar(wxTextCtrl* box, std::function<void()> moved);

} // namespace parlor::native_box
