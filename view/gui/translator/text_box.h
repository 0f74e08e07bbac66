#pragma once

#include "model/pig_latin/word_finder.h"

#include <wx/textctrl.h>

#include <string>
#include <vector>

namespace parlor {

/// A multi-line box that speaks UTF-8 and counts in bytes, where wxWidgets counts code points on
/// GTK and UTF-16 units on Windows.
class TextBox final : public wxTextCtrl {
public:
    using Range = pig_latin::Range;

    TextBox(wxWindow* parent, long style);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::size_t caret() const;
    /// The text as it would be with `inserted` in place of the selection.
    [[nodiscard]] std::string text_with(const wxString& inserted) const;

    /// Underlines the marks, and scrolls to where the text has changed. Sends no event.
    void set(const std::string& text, const std::vector<Range>& marks = {});
    void select(Range range);
    void replace(Range range, const std::string& text, bool marked);

private:
    void underline(long from, long to, bool marked);
};

} // namespace parlor
