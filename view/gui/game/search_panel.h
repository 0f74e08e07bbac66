#pragma once

#include "controller/game/game_state.h"
#include "view/gui/game/number_line_view.h"

#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

namespace parlor {

/// The picture, the words and the number line that show a search, whoever is guessing.
class SearchPanel {
public:
    SearchPanel(wxWindow* parent, int detail_lines);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }

    void show(Mood mood, const std::string& prompt, const std::string& headline,
              const std::string& detail, const NumberLine& line);

private:
    wxStaticBitmap* picture_;
    wxStaticText* prompt_;
    wxStaticText* headline_;
    wxStaticText* detail_;
    NumberLineView* line_;
    wxStaticText* caption_;
    wxSizer* sizer_;
    std::optional<Mood> mood_;
};

/// A list wide enough for `widest`, for the guesses made so far.
[[nodiscard]] wxListBox* make_guess_list(wxWindow* parent, std::string_view label,
                                         std::string_view widest);
/// Scrolls to the last. Returns whether the list changed.
bool show_guesses(wxListBox* list, const std::vector<std::string>& guesses);

} // namespace parlor
