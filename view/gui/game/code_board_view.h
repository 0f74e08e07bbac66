#pragma once

#include "controller/game/round_state.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <functional>

namespace parlor::game {

/// A code in large tiles with its pegs, round for a bull and pointed for a cow, above ten digits
/// to click. Its size follows its font.
class CodeBoardView final : public Drawing {
public:
    CodeBoardView(wxWindow* parent, std::function<void(char digit)> clicked);

    void show(const CodeBoard& board);

private:
    void draw(wxDC& dc, wxSize size) override;
    void draw_code(wxDC& dc);
    void draw_keys(wxDC& dc);
    /// Places 0 to 3 hold the code's digits, and 4 to 7 its pegs.
    [[nodiscard]] wxRect tile(int place) const;
    [[nodiscard]] wxRect key(std::size_t digit) const;

    CodeBoard board_;
};

} // namespace parlor::game
