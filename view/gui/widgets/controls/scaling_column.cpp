#include "view/gui/widgets/controls/scaling_column.h"

#include <algorithm>
#include <utility>

namespace parlor {

void ScalingColumn::scale_with_room(wxWindow* control) {
    controls_.push_back({control, wxFont(), control->GetMinSize()});
}

void ScalingColumn::RepositionChildren(const wxSize& /*smallest*/) {
    // In steps, so that dragging a border does not make new fonts for every pixel.
    const int tenths =
        std::max(10, std::min(10 * GetSize().x / smallest_.x, 10 * GetSize().y / smallest_.y));
    const bool is_new = std::exchange(tenths_, tenths) != tenths;
    const double scale = tenths / 10.0;
    for (auto& [control, font, smallest] : controls_) {
        if (is_new) {
            font = font.IsOk() ? font : control->GetFont();
            control->SetFont(font.Scaled(static_cast<float>(scale)));
        }
        const wxString label = control->GetLabel();
        const int width = smallest.x != wxDefaultCoord ? smallest.x * tenths / 10
                          : label.empty()              ? 0
                                                       : control->GetTextExtent(label + " ").x;
        control->SetMinSize({width, smallest.y * tenths / 10});
    }
    if (is_new) {
        rescaled_(scale);
    }
    wxBoxSizer::RepositionChildren(wxBoxSizer::CalcMin());
}

} // namespace parlor
