#pragma once

#include <wx/window.h>

#include <string>
#include <string_view>

namespace parlor {

/// A message box with one button.
void show_warning(wxWindow* parent, std::string_view title, std::string_view text);

/// Asks before something is lost. Cancel is the default; `action` labels the other button.
[[nodiscard]] bool confirm(wxWindow* parent, std::string_view title, std::string_view question,
                           std::string_view action);

/// Shows a warning over the active window, once the event being handled is over.
void warn_soon(const std::string& text);

} // namespace parlor
