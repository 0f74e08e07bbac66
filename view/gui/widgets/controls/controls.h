#pragma once

#include "model/text/unicode.h"

#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <string>
#include <string_view>

// The small pieces that make every window look and behave alike.
namespace parlor {

/// Spacing, in DIP.
inline constexpr int margin = 12;
inline constexpr int gap = 6;

/// The size of so many columns and lines of text. Pass a panel or a dialog: GTK is slow to tell a
/// control's font.
[[nodiscard]] wxSize text_size(const wxWindow* parent, wxSize characters);

/// The columns that the longest of some words needs, in whatever language they are.
template <typename Values, typename Word>
[[nodiscard]] int columns_for(const Values& values, Word word_for) {
    std::size_t longest = 0;
    for (const auto& value : values) {
        longest = std::max(longest, count_code_points(std::string(word_for(value))));
    }
    return static_cast<int>(longest);
}

/// Make a label just before its control, so that its mnemonic focuses that control.
[[nodiscard]] wxStaticText* make_label(wxWindow* parent, std::string_view label);
/// At `scale` times the usual size.
void make_bold(wxStaticText* label, float scale = 1);
/// Gives a control the name of its label, for screen readers.
void name_after(wxWindow* control, std::string_view label);

/// Text that wraps, with room kept for it so that changing it moves nothing.
[[nodiscard]] wxStaticText* make_paragraph(wxWindow* parent, int columns, int lines);
/// Fixed text, broken into lines of about `columns` characters.
[[nodiscard]] wxStaticText* make_wrapped_text(wxWindow* parent, std::string_view text, int columns);
/// Shows text exactly as it is, & included. Returns whether that changed anything.
bool set_text(wxStaticText* label, std::string_view text);

/// Long text that scrolls, and that the keyboard and a screen reader can move through.
[[nodiscard]] wxTextCtrl* make_reading_box(wxWindow* parent, std::string_view name,
                                           std::string_view text, wxSize characters);

/// Adds a name and a bold value to a two-column grid, and returns the value.
[[nodiscard]] wxStaticText* add_figure(wxWindow* parent, wxSizer* grid, std::string_view name);

/// Enables it too. Move the focus before its control is disabled, or the keyboard has nothing.
void give_focus(wxWindow* control);

/// Makes the sizer's needs the window's smallest size, and grows the window if it is smaller.
void grow_to_fit(wxWindow& window, wxSizer& sizer);
/// Use it in place of wxWindow::Layout once the window is on screen.
void lay_out_again(wxWindow* window);
/// For controls that are made after `finish_layout`.
void finish_controls(wxWindow* window);
/// Call it once the window's controls exist. Returns the content within its margins.
[[nodiscard]] wxSizer* finish_layout(wxWindow* window, wxSizer* content);

} // namespace parlor
