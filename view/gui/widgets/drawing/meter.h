#pragma once

#include <wx/gauge.h>

#include <string_view>

namespace parlor {

/// A bar that fills from 0 to `range`.
class Meter final : public wxGauge {
public:
    /// A screen reader speaks each step of a job's progress, but a level only when it is asked.
    enum class Kind { progress, level };

    Meter(wxWindow* parent, std::string_view name, int range, Kind kind = Kind::progress);

    void show(int value);
};

} // namespace parlor
