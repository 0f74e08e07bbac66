#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Building and filling forms.
namespace parlor {

/// A grid of labels and their controls.
[[nodiscard]] wxFlexGridSizer* make_form_grid(wxWindow* parent);
/// The same, all on one line.
[[nodiscard]] wxFlexGridSizer* make_form_row(wxWindow* parent);
void add_form_label(wxWindow* parent, wxSizer* grid, std::string_view label);
/// Adds a label and a box that fills its column.
wxTextCtrl* add_text_field(wxWindow* parent, wxSizer* grid, std::string_view label);
/// Adds a label and a box wide enough for a length.
wxTextCtrl* add_number_field(wxWindow* parent, wxSizer* grid, std::string_view label);
[[nodiscard]] wxTextCtrl* make_number_box(wxWindow* parent, std::string_view name);
/// Adds a label and a choice whose width does not depend on what it lists.
wxChoice* add_choice_field(wxWindow* parent, wxSizer* grid, std::string_view label, int columns);

/// Puts more controls in the cell of the field that was added last, which keeps the spare room.
void add_beside(wxWindow* field, std::initializer_list<wxWindow*> more);

/// Adds a label and, under it, a list that takes the room left in the column.
wxListBox* add_list_field(wxWindow* parent, wxSizer* column, std::string_view label,
                          wxSize characters);

/// Flags for a row of a column, with `space` DIP above it.
[[nodiscard]] wxSizerFlags row_below(wxWindow* parent, int space, int proportion = 0);

/// Flags for a control that follows another in a row.
[[nodiscard]] wxSizerFlags beside(wxWindow* parent, int space);

/// Each hands the user's changes on, to a controller.
void on_edit(wxTextCtrl* box, std::function<void(std::string)> edited);
void on_select(wxControl* choice_or_list, std::function<void(std::size_t)> selected);

// These leave alone what is already right, which keeps the caret and the selection.
void fill_box(wxTextCtrl* box, const std::string& text);
/// Returns whether the items changed.
bool fill_items(wxItemContainer* list, const std::vector<std::string>& items);
/// Also selects one, if it is there.
void fill_items(wxItemContainer* list, const std::vector<std::string>& items, std::size_t selected);
/// Also has a screen reader say it.
void fill_message(wxStaticText* label, const std::string& text);

} // namespace parlor
