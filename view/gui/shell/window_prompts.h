#pragma once

#include "controller/shell/prompts.h"

#include <wx/window.h>

namespace parlor {

/// Prompts over a frame or a dialog. Once that is closing, each is answered as if cancelled.
class WindowPrompts final : public Prompts {
public:
    explicit WindowPrompts(wxWindow& window) : window_(window) {}

    void announce(const std::string& text) override;
    void inform(const std::string& title, const std::string& text) override;
    void warn(const std::string& title, const std::string& text) override;
    bool confirm(const Question& question) override;
    std::optional<std::size_t> choose(const Choice& choice) override;
    SaveAnswer ask_to_save(const std::string& title, const std::string& text) override;
    std::optional<std::string> ask_text(const TextRequest& request) override;
    std::optional<std::filesystem::path> choose_file(const FileRequest& request) override;

private:
    wxWindow& window_;
};

/// A closed frame lingers until the app is idle, and still gets keys and timers.
[[nodiscard]] bool is_closing(wxWindow& window);

/// Shows a warning over the active window, once the event being handled is over.
void warn_soon(const std::string& text);

} // namespace parlor
