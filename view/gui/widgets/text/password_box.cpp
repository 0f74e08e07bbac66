#include "view/gui/widgets/text/password_box.h"

#include "view/gui/platform/clipboard.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"

#include <wx/weakref.h>

#include <utility>

namespace parlor {

PasswordBox::PasswordBox(wxWindow* label, bool masked, Handlers handlers)
    : label_(label), handlers_(std::move(handlers)), box_(make_box(masked)) {}

/// Windows cannot change the style of a box that exists.
void PasswordBox::set_masked(bool masked) {
    if (box_->HasFlag(wxTE_PASSWORD) == masked) {
        return;
    }
    wxTextCtrl* old = std::exchange(box_, make_box(masked));
    long from = 0;
    long to = 0;
    old->GetSelection(&from, &to);
    box_->ChangeValue(old->GetValue());
    box_->MoveAfterInTabOrder(label_);
    old->GetContainingSizer()->Replace(old, box_);
    if (old->HasFocus()) {
        box_->SetFocus();
    }
    box_->SetSelection(from, to);
    // The key press that brought us here may still be on its way through the old box.
    old->Hide();
    old->GetParent()->CallAfter([old] { old->Destroy(); });
    lay_out_again(box_->GetParent());
}

wxTextCtrl* PasswordBox::make_box(bool masked) {
    auto* box = new wxTextCtrl(label_->GetParent(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                               masked ? wxTE_PASSWORD : 0);
    // In a fixed-width font, l and I and 1 look different.
    box->SetFont(wxFontInfo(box->GetParent()->GetFont().GetFractionalPointSize())
                     .Family(wxFONTFAMILY_TELETYPE));
    box->SetInitialSize(box->GetSizeFromText(wxString('0', 24)));
    name_after(box, from_wx(label_->GetLabel()));
    box->Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent&) { paste(); });
    if (handlers_.edited) {
        box->Bind(wxEVT_TEXT,
                  [this](wxCommandEvent&) { handlers_.edited(from_wx(box_->GetValue())); });
    }
    box->Bind(wxEVT_TEXT_COPY, [this](wxClipboardTextEvent&) { copy(false); });
    box->Bind(wxEVT_TEXT_CUT, [this](wxClipboardTextEvent&) { copy(true); });
    keep_selection_private(box);
    return box;
}

/// Windows' own paste silently drops a line end and all that follows it.
void PasswordBox::paste() {
    const wxWeakRef<wxTextCtrl> box(box_);
    if (const std::string pasted = clipboard_text(); box && !pasted.empty()) {
        box->WriteText(to_wx(pasted));
    }
}

void PasswordBox::copy(bool cut) {
    if (const wxString selection = box_->GetStringSelection();
        handlers_.copied && !selection.empty()) {
        if (cut) {
            box_->RemoveSelection();
            // GTK reports the edit only after the key, by when the copy has had the old text shown.
            if (handlers_.edited) {
                handlers_.edited(from_wx(box_->GetValue()));
            }
        }
        handlers_.copied(from_wx(selection));
    }
}

} // namespace parlor
