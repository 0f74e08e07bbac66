#pragma once

#include <wx/font.h>
#include <wx/sizer.h>

#include <functional>
#include <map>

namespace parlor {

/// A column in which every control grows with the room that it is given, text and all. It goes on
/// asking for no more than it needed at first, or its window could never shrink again.
class ScalingColumn final : public wxBoxSizer {
public:
    /// `rescaled` is told each new scale, which is 1 or more.
    explicit ScalingColumn(std::function<void(double)> rescaled)
        : wxBoxSizer(wxVERTICAL), rescaled_(std::move(rescaled)) {}

    wxSize CalcMin() override;
    void RepositionChildren(const wxSize& smallest) override;

private:
    /// How a control was before any scaling. GTK is slow to tell a font, so this is noted only once
    /// there is any.
    struct Unscaled {
        wxFont font;
        wxSize smallest;
        int tenths = 10;
    };

    void scale_within(wxSizer& sizer);
    void scale(wxWindow& control);

    std::function<void(double)> rescaled_;
    std::map<wxWindow*, Unscaled> unscaled_;
    wxSize smallest_;
    int tenths_ = 10;
};

} // namespace parlor
