#pragma once

#include "controller/password/password_view.h"

#include <wx/window.h>

// The dialogs of PasswordView. Each returns when it closes.
namespace parlor {

[[nodiscard]] std::optional<std::string> show_reprompt_dialog(wxWindow* parent,
                                                              const std::string& prompt,
                                                              const std::string& text, bool hidden);
[[nodiscard]] std::optional<GeneratorForm>
show_generator_dialog(wxWindow* parent, const GeneratorForm& form, const PreviewGenerator& preview);
void show_breach_dialog(wxWindow* parent, const std::string& path, const SubmitText& submit);
void show_policy_dialog(wxWindow* parent, PolicyEditor& editor);
[[nodiscard]] bool show_site_dialog(wxWindow* parent, SitePicker& picker);

} // namespace parlor
