#include "view/gui/shell/command_controls.h"

#include <utility>

namespace parlor {

void CommandControls::show_on_controls(const CommandStates& states) {
    const bool new_default = std::exchange(by_default_, states.by_default) != states.by_default;
    for (const auto& [command, control] : controls_) {
        control->Enable(states.allows(command));
        if (auto* box = dynamic_cast<wxCheckBox*>(control)) {
            box->SetValue(states.checked.at(command));
        } else if (new_default && command == by_default_) {
            static_cast<wxButton*>(control)->SetDefault();
        }
    }
}

void CommandControls::run_default() {
    if (by_default_) {
        run(*by_default_);
    }
}

} // namespace parlor
