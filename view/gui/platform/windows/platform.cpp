#include "view/gui/platform/platform.h"

#include "view/gui/platform/wx_text.h"

#include <wx/access.h>
#include <wx/msw/wrapwin.h>
#include <wx/stattext.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>
#include <wx/weakref.h>

namespace parlor {
namespace {

/// Answers for the control's name, and leaves all else to Windows.
class NamedAccessible final : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    void set_name(const wxString& name) { name_ = name; }

    wxAccStatus GetName(int child, wxString* name) override {
        if (child != wxACC_SELF) {
            return wxACC_NOT_IMPLEMENTED;
        }
        *name = name_;
        return wxACC_OK;
    }

private:
    wxString name_;
};

} // namespace

// Windows needs neither: the manifest sets the look and the scaling.
void start_loading_fonts() {}
void prepare_platform() {}

void set_language_of_system_dialogs(const std::string& code) {
    const LCID locale = LocaleNameToLCID(to_wx(code).wc_str(), 0);
    SetThreadUILanguage(LANGIDFROMLCID(locale));
}

std::filesystem::path settings_folder() {
    wxString folder;
    if (!wxGetEnv("APPDATA", &folder) || folder.empty()) {
        folder = wxStandardPaths::Get().GetUserConfigDir();
    }
    return std::filesystem::path(folder.ToStdWstring()) / "Parlor";
}

std::filesystem::path data_folder() {
    return std::filesystem::path(wxStandardPaths::Get().GetExecutablePath().ToStdWstring())
        .parent_path();
}

void set_accessible_name(wxWindow* control, const std::string& name) {
    // Controls that wxWidgets draws bring their own accessible object, which reads this.
    control->SetName(to_wx(name));
    if (control->GetOrCreateAccessible() == nullptr) {
        control->SetAccessible(new NamedAccessible(control));
    }
    if (auto* accessible = dynamic_cast<NamedAccessible*>(control->GetAccessible())) {
        accessible->set_name(to_wx(name));
    }
}

// Wine does this by itself only in a dialog.
void link_label_mnemonics(wxWindow* window) {
    window->Bind(wxEVT_CHAR_HOOK, [window](wxKeyEvent& key) {
        if (key.GetModifiers() == wxMOD_ALT) {
            for (wxWindow* child : window->GetChildren()) {
                const wxString label = wxDynamicCast(child, wxStaticText) ? child->GetLabel() : "";
                wxString shown;
                const int mnemonic = wxControl::FindAccelIndex(label, &shown);
                wxWindow* control = child->GetNextSibling();
                if (mnemonic != wxNOT_FOUND && shown.Upper()[mnemonic] == key.GetUnicodeKey() &&
                    control != nullptr && control->CanAcceptFocus()) {
                    control->SetFocus();
                }
            }
        }
        key.Skip(); // If the key were swallowed, Alt alone would open the menu bar.
    });
}

// Windows has one role for both kinds of bar, and redraws them by itself.
void focus_without_raising(wxWindow* control) {
    wxWindow* window = wxGetTopLevelParent(control);
    // IsActive is false once the control with the focus has been disabled.
    if (GetActiveWindow() == window->GetHWND()) {
        return control->SetFocus();
    }
    // On Windows, only the active window has a focus.
    window->Bind(wxEVT_ACTIVATE,
                 [waiting = wxWeakRef<wxWindow>(control)](wxActivateEvent& event) mutable {
                     event.Skip();
                     if (event.GetActive() && waiting) {
                         waiting->SetFocus();
                         waiting.Release();
                     }
                 });
}

void mark_as_level(wxWindow* /*gauge*/) {}
void redraw_gauge(wxWindow* /*gauge*/) {}

/// wxWindow::Refresh leaves out the controls' borders.
void wipe_traces(wxWindow* window) {
    RedrawWindow(window->GetHWND(), nullptr, nullptr,
                 RDW_INVALIDATE | RDW_ERASE | RDW_FRAME | RDW_ALLCHILDREN);
}

void never_fade_scroll_bar(wxWindow* /*window*/) {}

void pad_text_box(wxTextCtrl* box, int gap) {
    box->SetMargins(box->FromDIP(gap));
}

} // namespace parlor
