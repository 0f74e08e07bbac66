#include "view/gui/widgets/controls/scaling_column.h"

#include <wx/stattext.h>

#include <algorithm>
#include <utility>
#include <wx/utils.h>

namespace parlor {

wxSize ScalingColumn::CalcMin() {
    if (smallest_ == wxSize()) {
        smallest_ = wxBoxSizer::CalcMin();
    }
    return smallest_;
}

void ScalingColumn::RepositionChildren(const wxSize& /*smallest*/) {
    // In steps, so that dragging a border does not make new fonts for every pixel.
    const int tenths =
        std::max(10, std::min(10 * GetSize().x / CalcMin().x, 10 * GetSize().y / CalcMin().y));
    const bool is_new = std::exchange(tenths_, tenths) != tenths;
    if (is_new || !unscaled_.empty()) {
        scale_within(*this);
    }
    if (is_new) {
        rescaled_(tenths / 10.0);
    }
    wxBoxSizer::RepositionChildren(wxBoxSizer::CalcMin());
}

void ScalingColumn::scale_within(wxSizer& sizer) {
    for (const wxSizerItem* item : sizer.GetChildren()) {
        if (item->IsSizer()) {
            scale_within(*item->GetSizer());
        } else if (item->IsWindow()) {
            scale(*item->GetWindow());
        }
    }
}

void ScalingColumn::scale(wxWindow& control) {
    if (!unscaled_.contains(&control)) {
        wxSize smallest = control.GetEffectiveMinSize();
        if (dynamic_cast<wxStaticText*>(&control) != nullptr) {
            smallest.x = control.GetMinWidth(); // If it has none, it is as wide as its text.
        }
        unscaled_[&control] = {control.GetFont(), smallest};
    }
    auto& [font, smallest, tenths] = unscaled_[&control];
    if (std::exchange(tenths, tenths_) != tenths_) {
        control.SetFont(font.Scaled(static_cast<float>(tenths_) / 10));
    }
    const wxString label = smallest.x == wxDefaultCoord ? wxStripMenuCodes(control.GetLabel()) : "";
    const int width = label.empty() ? std::max(smallest.x, 0) * tenths_ / 10
                                    : control.GetTextExtent(label + " ").x;
    control.SetMinSize({width, smallest.y * tenths_ / 10});
}

} // namespace parlor
