#pragma once

#include "tests/gui/driver/app.h"

namespace parlor::test {

/// What a screen reader says: Orca, by its own log, in a suite that runs inside tests/gui/orca.sh;
/// under Wine, the alerts that NVDA would speak. Make it before the App.
class Listener {
public:
    Listener();

    /// Waits until the words have been said, after those that were last waited for.
    [[nodiscard]] App::Answer hears(App& app, const std::string& words);
    /// For a name, or its start, that is said as its control takes the focus, which is no alert.
    [[nodiscard]] App::Answer hears_focus_on(App& app, const std::string& name);
    /// How often they have been said so far. To be sure that no repeat is on its way, first hear
    /// something that comes later.
    [[nodiscard]] std::size_t times_said(const App& app, const std::string& words) const;
    /// Stops Orca meanwhile, so that it finds all the events waiting, as on a busy machine. Use the
    /// mouse: a key waits for Orca.
    static void fall_behind(const std::function<void()>& meanwhile);

private:
    [[nodiscard]] std::string all_said(const App& app) const;

    std::uintmax_t log_start_ = 0;
    std::size_t heard_ = 0;
};

} // namespace parlor::test
