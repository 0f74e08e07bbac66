#pragma once

#include <wx/textctrl.h>

#include <functional>
#include <string>

namespace parlor {

/// A one-line box that can be masked, and that keeps every character pasted into it.
class PasswordBox {
public:
    using TextHandler = std::function<void(const std::string&)>;

    struct Handlers {
        TextHandler edited;
        /// Takes the selection, in place of the clipboard. Without it, copying is as in any box.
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
