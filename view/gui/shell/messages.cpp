#include "view/gui/shell/messages.h"

#include "view/gui/platform/platform.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/app.h>
#include <wx/msgdlg.h>
#include <wx/textwrapper.h>

namespace parlor {

namespace {

class LineBreaker final : private wxTextWrapper {
public:
    wxString break_lines(wxWindow* window, const wxString& text) {
        Wrap(window, text, 60 * window->GetCharWidth());
        return lines_;
    }

private:
    void OnOutputLine(const wxString& line) override { lines_ += line; }
    void OnNewLine() override { lines_ += '\n'; }

    wxString lines_;
};

/// Returns whether the OK button, which `action` may rename, was pressed.
bool run_message_box(wxWindow* parent, std::string_view title, std::string_view text, long style,
                     std::string_view action = {}) {
    const auto run = [&](auto&& box) {
        if (!action.empty()) {
            box.SetOKLabel(to_wx(action));
        }
        return box.ShowModal() == wxID_OK;
    };
    // Wine's own box takes & for a mnemonic, and ignores which button is to be the default.
    if (is_windows && (text.find('&') != std::string_view::npos || (style & wxCANCEL) != 0)) {
        // It gets no icon flag: even wxICON_NONE draws the picture for a missing image.
        return run(wxGenericMessageDialog(parent, LineBreaker().break_lines(parent, to_wx(text)),
                                          to_wx(title), (style & ~wxICON_MASK) | wxCENTRE));
    }
    return run(wxMessageDialog(parent, to_wx(text), to_wx(title), style));
}

} // namespace

void show_warning(wxWindow* parent, std::string_view title, std::string_view text) {
    run_message_box(parent, title, text, wxOK | wxICON_WARNING);
}

bool confirm(wxWindow* parent, std::string_view title, std::string_view question,
             std::string_view action) {
    return run_message_box(parent, title, question,
                           wxOK | wxCANCEL | wxCANCEL_DEFAULT | wxICON_WARNING, action);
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
