#pragma once

#include "controller/game/round_state.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <functional>

namespace parlor::game {

/// A code in large tiles with its pegs, round for a bull and pointed for a cow, above ten digits
/// to click. It is measured in its font.
class CodeBoardView final : public Drawing {
public:
    CodeBoardView(wxWindow* parent, std::function<void(char digit)> clicked);

    void show(const CodeBoard& board);

private:
    void draw(wxDC& dc, wxSize size) override;
    void draw_code(wxDC& dc);
    void draw_keys(wxDC& dc);
    /// The place of a digit of the code, and after those of a peg.
    [[nodiscard]] wxRect tile(int place) const;
    [[nodiscard]] wxRect key(std::size_t digit) const;

    CodeBoard board_;
};

} // namespace parlor::game
