#pragma once

#include "controller/game/round_state.h"
#include "view/gui/widgets/drawing/drawing.h"

namespace parlor::game {

/// The board of Bulls and Cows: a row for each attempt, with its digits and its pegs. A bull's peg
/// is round and a cow's is pointed. Up and Down have a screen reader say one row at a time.
class BoardView final : public Drawing {
public:
    explicit BoardView(wxWindow* parent);

    void show(const CodeBoard& board);
    [[nodiscard]] bool AcceptsFocus() const override { return true; }

private:
    void on_key(wxKeyEvent& key);
    void draw(wxDC& dc, wxSize size) override;
    void draw_digits(wxDC& dc, int row, const std::string& digits, const wxColour& tile);
    void draw_pegs(wxDC& dc, int row, const CodeRow& guess);
    /// Places 0 to 3 hold the digits, and the pegs follow.
    [[nodiscard]] wxRect cell(int row, int place) const;

    CodeBoard board_;
    /// The row that was last said.
    int current_ = -1;
};

} // namespace parlor::game
