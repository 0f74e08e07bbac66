#pragma once

#include <wx/textctrl.h>

#include <functional>
#include <string>

namespace parlor {

/// The one box for a password. It can be masked, keeps every character pasted into it, and hands
/// nothing to the clipboard or the primary selection by itself.
class PasswordBox {
public:
    using TextHandler = std::function<void(const std::string&)>;

    struct Handlers {
        TextHandler edited;
        /// Takes the selection, in place of the clipboard. Without it, nothing is copied.
        TextHandler copied;
    };

    /// Make it just after its label.
    PasswordBox(wxWindow* label, bool masked, Handlers handlers);
    PasswordBox(const PasswordBox&) = delete;
    PasswordBox& operator=(const PasswordBox&) = delete;

    /// Masking replaces this control, in its sizer too.
    [[nodiscard]] wxTextCtrl* control() const { return box_; }
    void set_masked(bool masked);

private:
    [[nodiscard]] wxTextCtrl* make_box(bool masked);
    void paste();
    void copy(bool cut);

    wxWindow* label_;
    Handlers handlers_;
    wxTextCtrl* box_;
};

} // namespace parlor
