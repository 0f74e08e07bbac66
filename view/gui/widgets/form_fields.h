#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <string>
#include <string_view>
#include <vector>

// Building and filling the forms of the password window and its dialogs.
namespace parlor {

/// A grid of labels and their controls.
[[nodiscard]] wxFlexGridSizer* make_form_grid(wxWindow* parent);
void add_form_label(wxWindow* parent, wxSizer* grid, std::string_view label);
/// Adds a label and a box that fills its column.
wxTextCtrl* add_text_field(wxWindow* parent, wxSizer* grid, std::string_view label);
/// Adds a label and a box wide enough for a length.
wxTextCtrl* add_number_field(wxWindow* parent, wxSizer* grid, std::string_view label);
[[nodiscard]] wxTextCtrl* make_number_box(wxWindow* parent, std::string_view name);
/// Adds a label and a choice whose width does not depend on what it lists.
wxChoice* add_choice_field(wxWindow* parent, wxSizer* grid, std::string_view label);

/// Adds a label and, under it, a list that takes the room left in the column.
wxListBox* add_list_field(wxWindow* parent, wxSizer* column, std::string_view label,
                          wxSize characters);

/// Flags for a row of a column, with `space` DIP above it.
[[nodiscard]] wxSizerFlags row_below(wxWindow* parent, int space, int proportion = 0);

// These leave alone what is already right, which keeps the caret and the selection.
void fill_box(wxTextCtrl* box, const std::string& text);
void fill_items(wxItemContainer* list, const std::vector<std::string>& items);
/// Also has a screen reader say it.
void fill_message(wxStaticText* label, const std::string& text);

} // namespace parlor
