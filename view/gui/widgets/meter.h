#pragma once

#include <wx/gauge.h>

#include <string_view>

namespace parlor {

/// A bar that fills from 0 to `range`.
class Meter final : public wxGauge {
public:
    Meter(wxWindow* parent, std::string_view name, int range);

    void show(int value);
};

} // namespace parlor
