#pragma once

#include "controller/game/search_state.h"
#include "view/gui/widgets/drawing.h"

namespace parlor::game {

/// A thin line for what is ruled out and a thick one for what is possible, so that the difference
/// does not rest on colour.
class NumberLineView final : public Drawing {
public:
    explicit NumberLineView(wxWindow* parent);

    void show(const NumberLine& line);

private:
    void draw(wxDC& dc, wxSize size) override;
    void draw_each_number(wxDC& dc);
    void draw_stretch(wxDC& dc);
    /// Where the number's place on the line begins.
    [[nodiscard]] int x_of(int number) const;
    [[nodiscard]] wxRect bar(int left, int right, bool possible) const;

    NumberLine line_;
};

} // namespace parlor::game
