#pragma once

#include "controller/password/state.h"

namespace parlor::password {

enum class Field { minimum, password };

/// What the controller needs of a window.
class View {
public:
    virtual ~View() = default;

    virtual void show(const State& state) = 0;
    /// Selects its text too, so that typing replaces it.
    virtual void focus(Field field) = 0;

    // Each is a dialog, and returns when it closes.
    virtual void open_generator_options(Checker& checker) = 0;
    virtual void open_breach_file(Checker& checker) = 0;
    virtual void open_policies(Checker& checker) = 0;
    /// Empty if cancelled.
    virtual std::optional<NamedPolicy> open_site_rules(PasswordSettings& settings) = 0;
};

} // namespace parlor::password
