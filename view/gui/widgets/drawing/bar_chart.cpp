#include "view/gui/widgets/drawing/bar_chart.h"

#include <algorithm>

namespace parlor {

BarChart::BarChart(wxWindow* parent) : Drawing(parent) {
    constexpr int most_bars = 20;
    SetMinSize({most_bars * GetTextExtent("00 ").x, 7 * GetCharHeight()});
}

void BarChart::show(const std::vector<int>& counts, const std::string& in_words) {
    counts_ = counts;
    changed(in_words);
}

void BarChart::draw(wxDC& dc, wxSize size) {
    if (counts_.empty()) {
        return;
    }
    const int line = dc.GetCharHeight() + FromDIP(2);
    const int base = size.y - line;
    const int bars = static_cast<int>(counts_.size());
    const long long highest = std::max(1, std::ranges::max(counts_));
    fill(dc, {0, base, size.x, FromDIP(1)}, faint_ink(0.4));
    for (int index = 0; index < bars; ++index) {
        const int count = counts_[static_cast<std::size_t>(index)];
        const wxRect column(index * size.x / bars, 0, size.x / bars, size.y);
        dc.DrawLabel(std::to_string(index + 1), column, wxALIGN_CENTRE_HORIZONTAL | wxALIGN_BOTTOM);
        if (count > 0) {
            const int height =
                std::max(FromDIP(2),
                         static_cast<int>(static_cast<long long>(base - line) * count / highest));
            fill(dc, wxRect(column.x, base - height, column.width, height).Deflate(FromDIP(2), 0),
                 accent());
            dc.DrawLabel(std::to_string(count),
                         {column.x, base - height - line, column.width, line}, wxALIGN_CENTRE);
        }
    }
}

} // namespace parlor
