#pragma once

#include "view/gui/widgets/drawing/drawing.h"

#include <vector>

namespace parlor {

/// Upright bars numbered from 1, each with its count above it.
class BarChart final : public Drawing {
public:
    explicit BarChart(wxWindow* parent);

    void show(const std::vector<int>& counts, const std::string& in_words);

private:
    void draw(wxDC& dc, wxSize size) override;

    std::vector<int> counts_;
};

} // namespace parlor
