#pragma once

#include <wx/textwrapper.h>
#include <wx/window.h>

namespace parlor {

/// The text with line ends put in, so that no line is wider than `width` in the window's font.
[[nodiscard]] inline wxString wrapped(wxWindow& window, const wxString& text, int width) {
    struct LineBreaker final : wxTextWrapper {
        void OnOutputLine(const wxString& line) override { lines += line; }
        void OnNewLine() override { lines += '\n'; }

        wxString lines;
    } breaker;
    breaker.Wrap(&window, text, width);
    return breaker.lines;
}

} // namespace parlor
