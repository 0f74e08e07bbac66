#pragma once

#include "controller/game/search_state.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <functional>

namespace parlor::game {

/// A thin line for what is ruled out, a thick one for what is possible and a striped one for what
/// takes a lie, so that the difference does not rest on colour. Its size follows its font.
class NumberLineView final : public Drawing {
public:
    /// What the mouse and the keys ask for.
    struct Picker {
        std::function<void(int number)> pick;
        std::function<void()> submit;
        std::function<void(int numbers, int tenths)> move;
        std::function<void(const wxString& digit)> type;
    };

    /// With no picker it is only a picture.
    NumberLineView(wxWindow* parent, std::optional<Picker> picker);

    void show(const NumberLine& line);
    [[nodiscard]] bool AcceptsFocus() const override { return picker_.has_value(); }

private:
    void on_mouse(wxMouseEvent& mouse);
    void on_key(wxKeyEvent& key);

    void draw(wxDC& dc, wxSize size) override;
    void draw_piece(wxDC& dc, const NumberStretch& stretch);
    void draw_bar(wxDC& dc, Range numbers, NumberStretch::Standing standing);
    void draw_pick(wxDC& dc, int number, const wxColour& colour);
    void draw_invitation(wxDC& dc);
    /// Leaves it out if an earlier label is in the way.
    void draw_label(wxDC& dc, const std::string& text, int centre, int top);

    /// Where the number's place on the line begins.
    [[nodiscard]] int x_of(int number) const;
    [[nodiscard]] int centre_of(int number) const { return (x_of(number) + x_of(number + 1)) / 2; }
    [[nodiscard]] int number_at(int x) const;
    [[nodiscard]] wxRect band() const;

    std::optional<Picker> picker_;
    NumberLine line_;
    /// Where the mouse is, while it is over the line.
    std::optional<int> pointer_;
    /// Where labels have been drawn so far in this repaint.
    std::vector<wxRect> labels_;
};

} // namespace parlor::game
