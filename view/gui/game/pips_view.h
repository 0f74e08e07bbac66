#pragma once

#include "controller/game/state.h"
#include "view/gui/widgets/drawing/drawing.h"

namespace parlor::game {

/// A solid pip for each attempt that is left, and a ring for each that is used.
class PipsView final : public Drawing {
public:
    explicit PipsView(wxWindow* parent);

    void show(Pips pips, const std::string& in_words);

private:
    void draw(wxDC& dc, wxSize size) override;

    Pips pips_;
};

} // namespace parlor::game
