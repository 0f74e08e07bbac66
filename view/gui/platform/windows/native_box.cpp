#include "view/gui/platform/native_box.h"

#include <wx/msw/wrapwin.h>

#include <richedit.h>

namespace parlor::native_box {
namespace {

LRESULT send_to(wxTextCtrl* box, UINT message, WPARAM first = 0, LPARAM second = 0) {
    return SendMessageW(box->GetHWND(), message, first, second);
}

void apply(wxTextCtrl* box, WPARAM scope, CHARFORMATW format) {
    const wxEventBlocker no_edit(box, wxEVT_TEXT);
    format.cbSize = sizeof format;
    send_to(box, EM_SETCHARFORMAT, scope, reinterpret_cast<LPARAM>(&format));
}

void format_all(wxTextCtrl* box, const CHARFORMATW& format) {
    apply(box, SCF_DEFAULT, format);
    apply(box, SCF_ALL, format);
    apply(box, SCF_SELECTION, format); // What is typed next has a format of its own.
}

CHARRANGE selection_in(wxTextCtrl* box) {
    CHARRANGE range{};
    box->GetSelection(&range.cpMin, &range.cpMax);
    return range;
}

void select(wxTextCtrl* box, CHARRANGE range) {
    send_to(box, EM_EXSETSEL, 0, reinterpret_cast<LPARAM>(&range));
}

} // namespace

/// wxWidgets does that already for a rich box.
void keep_scroll_bar_shown(wxTextCtrl* /*box*/) {}

void accept_drops(wxTextCtrl* box, std::unique_ptr<wxDropTarget> target) {
    box->SetDropTarget(target.release());
}

/// On Windows every paste sends its event.
void check_insertions(wxTextCtrl* /*box*/, InsertionCheck /*allow*/) {}

void set_font(wxTextCtrl* box, const wxFont& font) {
    constexpr int twips_in_a_point = 20;
    CHARFORMATW format{};
    format.dwMask = CFM_FACE | CFM_SIZE;
    format.yHeight = wxRound(twips_in_a_point * font.GetFractionalPointSize());
    wxStrlcpy(format.szFaceName, font.GetFaceName().wc_str(), LF_FACESIZE);
    const long top = first_visible(box);
    format_all(box, format);
    select(box, selection_in(box)); // Wine would leave the caret where it was drawn.
    scroll_to(box, top);
}

void set_faded(wxTextCtrl* box, bool faded) {
    CHARFORMATW format{};
    format.dwMask = CFM_COLOR;
    format.dwEffects = faded ? 0 : CFE_AUTOCOLOR;
    format.crTextColor = GetSysColor(COLOR_GRAYTEXT);
    format_all(box, format);
}

void set_underlined(wxTextCtrl* box, long from, long to, bool underlined) {
    CHARFORMATW format{};
    format.dwMask = CFM_UNDERLINE;
    format.dwEffects = underlined ? CFE_UNDERLINE : 0;
    const CHARRANGE selected = selection_in(box);
    select(box, {from, to});
    apply(box, SCF_SELECTION, format);
    select(box, selected);
}

void disable_undo(wxTextCtrl* box) {
    send_to(box, EM_SETUNDOLIMIT);
}

long first_visible(wxTextCtrl* box) {
    return static_cast<long>(
        send_to(box, EM_LINEINDEX, static_cast<WPARAM>(send_to(box, EM_GETFIRSTVISIBLELINE))));
}

bool shows_end(wxTextCtrl* box) {
    SCROLLINFO bar{.cbSize = sizeof bar, .fMask = SIF_ALL};
    return !GetScrollInfo(box->GetHWND(), SB_VERT, &bar) || bar.nPage == 0 ||
           bar.nPos + static_cast<int>(bar.nPage) >= bar.nMax - box->GetCharHeight() / 2;
}

void scroll_to(wxTextCtrl* box, long position) {
    // Not SB_BOTTOM for the end, which under Wine scrolls sideways too, and adds a bar for that.
    const LRESULT line = send_to(box, EM_EXLINEFROMCHAR, 0, position);
    send_to(box, EM_LINESCROLL, 0, line - send_to(box, EM_GETFIRSTVISIBLELINE));
}

void on_scroll_bar(wxTextCtrl* box, std::function<void()> moved) {
    for (const auto& type :
         {wxEVT_SCROLLWIN_THUMBTRACK, wxEVT_SCROLLWIN_LINEUP, wxEVT_SCROLLWIN_LINEDOWN,
          wxEVT_SCROLLWIN_PAGEUP, wxEVT_SCROLLWIN_PAGEDOWN}) {
        box->Bind(type, [moved](wxScrollWinEvent& event) {
            moved();
            event.Skip();
        });
    }
}

} // namespace parlor::native_box
