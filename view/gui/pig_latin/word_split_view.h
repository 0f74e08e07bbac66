#pragma once

#include "controller/pig_latin/state.h"
#include "view/gui/widgets/drawing/drawing.h"

namespace parlor::pig_latin {

/// Draws a word's parts as a row of tiles, as large as there is room for.
class WordSplitView final : public Drawing {
public:
    explicit WordSplitView(wxWindow* parent);

    void show(const WordSplit& split);

private:
    void draw(wxDC& dc, wxSize size) override;
    [[nodiscard]] int width_of(wxDC& dc, const WordSplit::Tile& tile) const;

    WordSplit split_;
};

} // namespace parlor::pig_latin
