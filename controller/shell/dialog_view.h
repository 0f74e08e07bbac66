#pragma once

#include "controller/shell/command.h"
#include "controller/shell/prompts.h"

namespace parlor {

/// What the controller of a dialog needs of it.
template <typename State>
class DialogView {
public:
    virtual ~DialogView() = default;

    virtual void show(const State& state) = 0;
    /// Puts the focus where the user's work begins.
    virtual void focus() = 0;
    virtual void close() = 0;
};

} // namespace parlor
