#include "view/gui/pig_latin/word_split_view.h"

#include "view/gui/platform/wx_text.h"

namespace parlor::pig_latin {

WordSplitView::WordSplitView(wxWindow* parent) : Drawing(parent) {
    SetMinSize({30 * GetCharWidth(), 7 * GetCharHeight() / 2});
}

void WordSplitView::show(const WordSplit& split) {
    if (split != split_) {
        split_ = split;
        changed(split.description);
    }
}

int WordSplitView::width_of(wxDC& dc, const WordSplit::Tile& tile) const {
    const int padding = dc.GetCharHeight() / (tile.caption.empty() ? 3 : 2);
    return std::max(dc.GetTextExtent(to_wx(tile.text)).x, GetTextExtent(to_wx(tile.caption)).x) +
           padding;
}

void WordSplitView::draw(wxDC& dc, wxSize size) {
    const int height = size.y - GetCharHeight();
    const auto use_scale = [&](double scale) {
        dc.SetFont(GetFont().Bold().Scaled(static_cast<float>(scale)));
        int width = 1;
        for (const WordSplit::Tile& tile : split_.tiles) {
            width += width_of(dc, tile);
        }
        return width;
    };
    const double tallest = std::max(0.85 * height / GetCharHeight(), 1.0);
    const int width =
        use_scale(std::clamp(0.9 * tallest * size.x / use_scale(tallest), 0.5, tallest));
    const wxFont large = dc.GetFont();

    int left = std::max((size.x - width) / 2, 0);
    for (const WordSplit::Tile& tile : split_.tiles) {
        dc.SetFont(large);
        const wxRect area(left, 0, width_of(dc, tile), height);
        if (!tile.caption.empty()) {
            fill(dc, area, faint_ink(0.1));
        }
        if (tile.moves) {
            fill(dc, {area.x, area.GetBottom() - FromDIP(3), area.width, FromDIP(4)}, accent());
        }
        dc.DrawLabel(to_wx(tile.text), area, wxALIGN_CENTRE);
        dc.SetFont(GetFont());
        dc.DrawLabel(to_wx(tile.caption), {area.x, height, area.width, GetCharHeight()},
                     wxALIGN_CENTRE);
        left += area.width;
    }
}

} // namespace parlor::pig_latin
