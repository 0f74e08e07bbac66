#include "view/gui/widgets/drawing/meter.h"

#include "view/gui/platform/platform.h"
#include "view/gui/widgets/controls/controls.h"

namespace parlor {

Meter::Meter(wxWindow* parent, std::string_view name, int range, Kind kind)
    : wxGauge(parent, wxID_ANY, range) {
    name_after(this, name);
    if (kind == Kind::level) {
        mark_as_level(this);
    }
}

void Meter::show(int value) {
    // GTK reports every value that is set, and Orca speaks it, even of a bar that is hidden.
    if (value != GetValue()) {
        SetValue(value);
        redraw_gauge(this);
    }
}

} // namespace parlor
