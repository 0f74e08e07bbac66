#include "view/gui/shell/window_prompts.h"

#include "controller/shell/language/text.h"
#include "controller/shell/words.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/choice_dialog.h"
#include "view/gui/shell/text_dialog.h"
#include "view/gui/widgets/controls/label_text.h"
#include "view/gui/widgets/drawing/wrapping.h"
#include "view/gui/widgets/files/file_chooser.h"

#include <wx/app.h>
#include <wx/msgdlg.h>

namespace parlor {

namespace {

/// A long path has no space to break at, and would make the box wider than the screen.
wxString broken_into_lines(wxWindow& window, const wxString& text) {
    constexpr std::size_t longest = 120;
    wxString lines;
    std::size_t length = 0;
    for (const wxUniChar character : wrapped(window, text, 60 * window.GetCharWidth())) {
        length = character == '\n' ? 0 : length + 1;
        if (length > longest) {
            lines += '\n';
            length = 1;
        }
        lines += character;
    }
    return lines;
}

/// The message box for Windows. Wine's own takes & for a mnemonic and ignores the default button.
class ResizableMessageBox final : public wxGenericMessageDialog {
public:
    using wxGenericMessageDialog::wxGenericMessageDialog;

private:
    /// While the window manager is busy, Wine can shrink a box of fixed size and hide its message.
    void AddMessageDialogDetails(wxSizer* /*sizer*/) override {
        SetWindowStyleFlag(GetWindowStyleFlag() | wxRESIZE_BORDER);
    }
};

/// Returns the ID of the button that was pressed. `action` renames OK or Yes, and `refusal` renames
/// No, or else Cancel.
int run_message_box(wxWindow* parent, std::string_view title, std::string_view text, long style,
                    std::string_view action = {}, std::string_view refusal = {}) {
    const auto run = [&](auto&& box) {
        if ((style & wxYES_NO) != 0) {
            box.SetYesNoLabels(to_wx(action), to_wx(refusal));
        } else if (!refusal.empty()) {
            box.SetOKCancelLabels(to_wx(action), to_wx(refusal));
        } else if (!action.empty()) {
            box.SetOKLabel(to_wx(action));
        }
        return box.ShowModal();
    };
    if (is_windows) {
        // It gets no icon flag: even wxICON_NONE draws the picture for a missing image.
        return run(ResizableMessageBox(parent, broken_into_lines(*parent, to_wx_label(text)),
                                       to_wx(title), (style & ~wxICON_MASK) | wxCENTRE));
    }
    return run(wxMessageDialog(parent, to_wx_label(text), to_wx(title), style));
}

/// Adds Cancel to `buttons`, as the default.
int ask(wxWindow& window, const Question& question, long buttons) {
    // Quit may be chosen in another window, while this one is minimised.
    if (auto* frame = dynamic_cast<wxTopLevelWindow*>(&window);
        frame != nullptr && frame->IsIconized()) {
        frame->Iconize(false);
    }
    return is_closing(window)
               ? wxID_CANCEL
               : run_message_box(&window, question.title, question.text,
                                 buttons | wxCANCEL | wxCANCEL_DEFAULT | wxICON_WARNING,
                                 question.action, question.refusal);
}

} // namespace

void WindowPrompts::announce(const std::string& text) {
    parlor::announce(&window_, text);
}

void WindowPrompts::inform(const std::string& title, const std::string& text) {
    if (!is_closing(window_)) {
        run_message_box(&window_, title, text, wxOK | wxICON_INFORMATION);
    }
}

void WindowPrompts::warn(const std::string& title, const std::string& text) {
    if (!is_closing(window_)) {
        run_message_box(&window_, title, text, wxOK | wxICON_WARNING);
    }
}

bool WindowPrompts::confirm(const Question& question) {
    return ask(window_, question, wxOK) == wxID_OK;
}

std::optional<std::size_t> WindowPrompts::choose(const Choice& choice) {
    return is_closing(window_) ? std::nullopt : run_choice_dialog(&window_, choice);
}

SaveAnswer WindowPrompts::ask_to_save(const std::string& title, const std::string& text) {
    const int button = ask(window_, {title, text, tr("&Save"), tr("&Discard")}, wxYES_NO);
    return button == wxID_YES  ? SaveAnswer::save
           : button == wxID_NO ? SaveAnswer::discard
                               : SaveAnswer::cancel;
}

std::optional<std::string> WindowPrompts::ask_text(const TextRequest& request) {
    return is_closing(window_) ? std::nullopt : run_text_dialog(&window_, request);
}

std::optional<std::filesystem::path> WindowPrompts::choose_file(const FileRequest& request) {
    const std::string types = in_turn({request.type, request.patterns}, "|");
    if (is_closing(window_)) {
        return std::nullopt;
    }
    if (request.kind == FileRequest::Kind::folder) {
        return choose_folder(&window_, request.title);
    }
    if (request.is_secret) {
        return choose_secret_file(&window_, request.title, types);
    }
    return request.kind == FileRequest::Kind::open
               ? choose_file_to_open(&window_, request.title, types)
               : choose_file_to_save(&window_, request.title, types, request.suggestion);
}

bool is_closing(wxWindow& window) {
    return wxTheApp->IsScheduledForDestruction(&window);
}

void warn_soon(const std::string& text) {
    wxTheApp->CallAfter([text] {
        // The newest window that is staying; it may be a dialog that opened meanwhile.
        for (auto node = wxTopLevelWindows.GetLast(); node; node = node->GetPrevious()) {
            wxWindow* window = node->GetData();
            if (window->IsShown() && !is_closing(*window)) {
                WindowPrompts(*window).warn(shell_words::parlor, text);
                return;
            }
        }
    });
}

} // namespace parlor
