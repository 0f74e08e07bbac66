#pragma once

#include "controller/audit/state.h"
#include "view/gui/widgets/drawing/meter.h"

#include <wx/sizer.h>
#include <wx/tglbtn.h>

namespace parlor::audit {

/// A row of bars, each under the button that filters the table by it. They are native controls, so
/// the keyboard and a screen reader reach every part.
class FilterChart {
public:
    /// Its controls belong to `parent`.
    FilterChart(wxWindow* parent, std::function<void(Command)> chosen);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }
    /// Returns whether it needs laying out again.
    bool show(const std::vector<ChartPart>& parts);

private:
    struct Bar {
        Command command;
        wxToggleButton* button;
        Meter* meter;
    };

    void add_bar(std::size_t place);

    wxWindow* parent_;
    std::function<void(Command)> chosen_;
    wxFlexGridSizer* sizer_;
    std::vector<Bar> bars_;
};

} // namespace parlor::audit
