#pragma once

#include <wx/sizer.h>
#include <wx/window.h>

#include <functional>
#include <vector>

namespace parlor {

/// A column whose controls grow with the room that it is given, text and all. It goes on asking
/// for no more than it needed at first, or its window could never shrink again.
class ScalingColumn final : public wxBoxSizer {
public:
    /// `rescaled` is told each new scale, which is 1 or more.
    explicit ScalingColumn(std::function<void(double)> rescaled)
        : wxBoxSizer(wxVERTICAL), rescaled_(std::move(rescaled)) {}

    /// Scales the font and the smallest size that the control has now. One with no smallest width
    /// takes that of its label.
    void scale_with_room(wxWindow* control);
    /// Call it once, with all that takes most room on show.
    void fix_smallest_size() { smallest_ = wxBoxSizer::CalcMin(); }

    wxSize CalcMin() override { return smallest_; }
    void RepositionChildren(const wxSize& smallest) override;

private:
    struct Scaled {
        wxWindow* control;
        /// As it was at first. GTK is slow to tell it, so it is asked only when it must change.
        wxFont font;
        wxSize smallest;
    };

    std::function<void(double)> rescaled_;
    std::vector<Scaled> controls_;
    wxSize smallest_{1, 1};
    int tenths_ = 10;
};

} // namespace parlor
