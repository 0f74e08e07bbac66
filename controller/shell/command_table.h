#pragma once

#include "controller/shell/command.h"

#include <array>
#include <string>

namespace parlor {

inline constexpr std::array all_windows = {WindowId::home, WindowId::game, WindowId::translator,
                                           WindowId::password};

/// Each tool keeps its own rows, beside its controller.
[[nodiscard]] WindowText game_text();
[[nodiscard]] WindowText translator_text();
[[nodiscard]] WindowText password_text();

/// A window's own rows and the shell's, in the order of the menu bar.
[[nodiscard]] WindowText text_of(WindowId window);

/// Every key that works in the window.
[[nodiscard]] std::vector<KeyHelp> keys_of(const WindowText& window);

/// A label as it reads on screen: "E&xit" is "Exit", and "Name:" is "Name".
[[nodiscard]] std::string plain_label(std::string_view label);

} // namespace parlor
