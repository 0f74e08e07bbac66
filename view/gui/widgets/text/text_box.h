#pragma once

#include "model/text/span.h"

#include <wx/textctrl.h>

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace parlor {

/// A multi-line box that speaks UTF-8 and counts in bytes, where wxWidgets counts code points on
/// GTK and UTF-16 units on Windows.
class TextBox final : public wxTextCtrl {
public:
    using Range = Span;

    TextBox(wxWindow* parent, long style);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::size_t caret() const;

    /// Enter then runs `action`, and Shift+Enter starts a new line. Needs wxTE_PROCESS_ENTER.
    void on_enter(std::function<void()> action);
    /// Before anything is pasted, `allow` gets the whole text as it would then be.
    void check_pastes(std::function<bool(std::string)> allow);

    /// Underlines the marks, and scrolls to where the text has changed. Sends no event.
    void set(const std::string& text, const std::vector<Range>& marks = {});
    /// The same for a box that is being read: it keeps its caret, and stays scrolled as it is.
    void update(const std::string& text, const std::vector<Range>& marks);
    /// In per cent of the usual size.
    void set_zoom(int percent);
    void set_faded(bool faded);
    /// A change of size stops GTK from scrolling to the end of a paste.
    void show_caret_when_resized() { shows_caret_when_resized_ = HasFocus(); }
    void select(Range range);
    void replace(Range range, const std::string& text, bool marked);

private:
    /// Returns where the text has changed.
    long write(const std::string& text, const std::vector<Range>& marks);
    long write_changes(const wxString& text);
    void go_to(long position);
    void mark_some();
    void paste_plain_text();
    [[nodiscard]] std::string text_with(std::string inserted, long from, long to) const;

    /// Where the words are that have yet to be underlined.
    std::deque<std::pair<long, long>> unmarked_;
    std::function<bool(std::string)> allow_paste_;
    /// The program itself is writing, which needs no check.
    bool writing_ = false;
    int zoom_ = 100;
    wxFont font_ = GetFont();
    bool faded_ = false;
    bool shows_caret_when_resized_ = false;
};

} // namespace parlor
