#pragma once

#include "controller/audit/state.h"

namespace parlor::audit {

/// What the controller needs of a window.
class View {
public:
    virtual ~View() = default;

    virtual void show(const State& state) = 0;
    virtual void focus_search() = 0;
    virtual void focus_table() = 0;
    /// Hands the address to the user's browser. False if there is none.
    virtual bool open_in_browser(const std::string& page) = 0;
};

} // namespace parlor::audit
