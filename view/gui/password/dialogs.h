#pragma once

#include "model/password/checker.h"

#include <wx/window.h>

// Each returns when its dialog is closed.
namespace parlor::password {

void run_generator_dialog(wxWindow* parent, Checker& checker);
void run_breach_dialog(wxWindow* parent, Checker& checker);
void run_policies_dialog(wxWindow* parent, Checker& checker);
[[nodiscard]] std::optional<NamedPolicy> run_site_dialog(wxWindow* parent,
                                                         PasswordSettings& settings);

} // namespace parlor::password
