#pragma once

#include "view/gui/game/number_line_view.h"

#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

#include <optional>

namespace parlor::game {

/// The picture, the words and the number line that show a search, whoever is guessing.
class SearchPanel {
public:
    SearchPanel(wxWindow* parent, int detail_lines);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }

    /// The list of guesses is made apart, to come later in the order of Tab.
    wxListBox* add_history(wxSizer* column, std::string_view label, wxSize characters);
    void show(const SearchState& search);

private:
    wxStaticBitmap* picture_;
    wxStaticText* prompt_;
    wxStaticText* headline_;
    wxStaticText* detail_;
    NumberLineView* line_;
    wxStaticText* caption_;
    wxSizer* sizer_;
    wxListBox* history_ = nullptr;
    std::optional<Mood> mood_;
};

} // namespace parlor::game
