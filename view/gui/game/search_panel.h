#pragma once

#include "view/gui/game/number_line_view.h"
#include "view/gui/widgets/controls/scaling_column.h"

#include <wx/listbox.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

#include <optional>

namespace parlor::game {

/// The picture, the words and the number line that show a search, whoever is guessing.
class SearchPanel {
public:
    SearchPanel(wxWindow* parent, int detail_lines, int caption_lines,
                std::optional<NumberLineView::Picker> picker = {});

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }
    /// For all of the window's content, which then grows with the window, the picture too.
    [[nodiscard]] ScalingColumn* make_scaling_column();
    /// Bulls and Cows has neither, and its board needs the room.
    void show_picture_and_line(bool shown);
    [[nodiscard]] NumberLineView* line() const { return line_; }

    /// The list of guesses is made apart, to come later in the order of Tab.
    wxListBox* add_history(wxSizer* column, std::string_view label, wxSize characters);
    void show(const SearchState& search);

private:
    void show_picture();

    wxStaticBitmap* picture_;
    wxStaticText* prompt_;
    wxStaticText* subject_;
    wxStaticText* headline_;
    wxStaticText* detail_;
    NumberLineView* line_;
    wxStaticText* caption_;
    wxSizer* sizer_ = new wxBoxSizer(wxVERTICAL);
    wxListBox* history_ = nullptr;
    Mood mood_ = Mood::waiting;
    double scale_ = 1;
};

} // namespace parlor::game
