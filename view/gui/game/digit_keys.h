#pragma once

#include "controller/game/round_state.h"
#include "view/gui/widgets/drawing/drawing.h"

#include <functional>

namespace parlor::game {

/// Ten keys. A click on a digit uses it, and one on the × under it crosses it off. So does typing
/// the digit while the keys have the focus.
class DigitKeys final : public Drawing {
public:
    struct Handlers {
        std::function<void(char digit)> pick;
        std::function<void(std::size_t digit)> cross_off;
    };

    DigitKeys(wxWindow* parent, Handlers handlers);

    void show(const CodeBoard& board);
    [[nodiscard]] bool AcceptsFocus() const override { return true; }

private:
    void on_click(wxMouseEvent& mouse);
    void draw(wxDC& dc, wxSize size) override;
    [[nodiscard]] wxRect key(std::size_t digit) const;
    /// The part of the key that crosses it off.
    [[nodiscard]] wxRect foot(std::size_t digit) const;

    Handlers handlers_;
    std::bitset<10> crossed_off_;
};

} // namespace parlor::game
