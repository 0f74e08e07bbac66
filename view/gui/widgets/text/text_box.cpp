#include "view/gui/widgets/text/text_box.h"

#include "view/gui/platform/clipboard.h"
#include "view/gui/platform/native_box.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"

#include <wx/weakref.h>
#include <wx/wupdlock.h>

#include <algorithm>
#include <utility>

namespace parlor {
namespace {

constexpr int marks_at_a_time = 40;
/// GTK takes time that grows with the square of the marks on one line. Prose has far fewer.
constexpr int most_marks_on_a_line = 200;

long length_in_box(std::string_view text) {
    long length = 0;
    for (const char byte : text) {
        const bool begins_pair = is_windows && static_cast<unsigned char>(byte) >= 0xF0;
        length += is_continuation_byte(byte) ? 0 : begins_pair ? 2 : 1;
    }
    return length;
}

} // namespace

// Only Windows' rich box can underline, and only it counts a line end as one character.
TextBox::TextBox(wxWindow* parent, long style)
    : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                 style | wxTE_MULTILINE | wxTE_RICH2 | wxTE_NOHIDESEL) {
    SetMinSize({30 * GetCharWidth(), 4 * GetCharHeight()});
    pad_text_box(this, gap);
    native_box::keep_scroll_bar_shown(this);
    if (is_windows) {
        native_box::set_font(this, font_);
    }
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        if (std::exchange(shows_caret_when_resized_, false)) {
            CallAfter([this] { ShowPosition(GetInsertionPoint()); });
        }
        event.Skip();
    });
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        mark_some();
        event.RequestMore(!unmarked_.empty());
        event.Skip();
    });
}

std::string TextBox::text() const {
    return from_wx(GetValue());
}

std::size_t TextBox::caret() const {
    return from_wx(GetValue().Left(static_cast<std::size_t>(GetInsertionPoint()))).size();
}

void TextBox::on_enter(std::function<void()> action) {
    // On GTK the input method must see the key first. Windows' box acts as soon as the key is down.
    Bind(is_windows ? wxEVT_KEY_DOWN : wxEVT_CHAR,
         [this, act = std::move(action)](wxKeyEvent& key) {
             if (key.GetKeyCode() != WXK_RETURN && key.GetKeyCode() != WXK_NUMPAD_ENTER) {
                 key.Skip();
             } else if (!key.ShiftDown()) {
                 act();
             } else if (IsEditable()) {
                 WriteText("\n");
             }
         });
}

void TextBox::check_pastes(std::function<bool(std::string)> allow) {
    allow_paste_ = std::move(allow);
    Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent&) { paste_plain_text(); });
    native_box::check_insertions(this, [this](std::string_view inserted, long position) {
        return writing_ || allow_paste_(text_with(std::string(inserted), position, position));
    });
}

void TextBox::paste_plain_text() {
    const wxWeakRef<TextBox> alive(this);
    const std::string pasted = clipboard_text();
    if (!alive || !IsEditable() || pasted.empty()) {
        return;
    }
    long from = 0;
    long to = 0;
    GetSelection(&from, &to);
    if (allow_paste_(text_with(pasted, from, to))) {
        WriteText(to_wx(pasted));
    }
}

std::string TextBox::text_with(std::string inserted, long from, long to) const {
    const wxString value = GetValue();
    inserted.insert(0, from_wx(value.Left(static_cast<std::size_t>(from))));
    return std::move(inserted) + from_wx(value.Mid(static_cast<std::size_t>(to)));
}

void TextBox::set(const std::string& text, const std::vector<Range>& marks) {
    const bool unchanged = text == this->text();
    unchanged ? update(text, marks) : go_to(write(text, marks));
}

void TextBox::update(const std::string& text, const std::vector<Range>& marks) {
    const long top = native_box::first_visible(this);
    const long caret = GetInsertionPoint();
    const bool unchanged = text == this->text();
    write(text, marks);
    if (!unchanged) {
        SetInsertionPoint(std::min(caret, GetLastPosition()));
    }
    if (!unchanged || is_windows) {
        native_box::scroll_to(this, std::min(top, GetLastPosition()));
    }
}

long TextBox::write(const std::string& text, const std::vector<Range>& marks) {
    // Afterwards, it would make GTK lay the line out twice.
    native_box::set_underlined(this, 0, GetLastPosition(), false);
    const long first_change = write_changes(to_wx(text));
    if (is_windows) { // where a new text may have lost them
        native_box::set_font(this, font_);
        native_box::set_faded(this, faded_);
    }

    unmarked_.clear();
    std::size_t byte = 0;
    long position = 0;
    int on_line = 0;
    for (const Range mark : marks) {
        const std::string_view between = Range{byte, mark.begin}.of(text);
        const long from = position + length_in_box(between);
        position = from + length_in_box(mark.of(text));
        byte = mark.end;
        on_line = between.find('\n') == std::string_view::npos ? on_line + 1 : 1;
        if (on_line <= most_marks_on_a_line) {
            unmarked_.emplace_back(from, position);
        }
    }
    return first_change;
}

/// On GTK, wxWidgets holds the last of these two in view until a new text is laid out. The caret
/// must be the last, as the user may move it meanwhile.
void TextBox::go_to(long position) {
    ShowPosition(position);
    SetInsertionPoint(position);
}

/// Leaves the unchanged ends of a long text as they are laid out. Returns where the change begins.
long TextBox::write_changes(const wxString& text) {
    const std::wstring before = GetValue().ToStdWstring();
    const std::wstring& after = text.ToStdWstring();
    const auto head = std::ranges::mismatch(after, before).in1 - after.begin();
    const auto tail =
        std::mismatch(after.rbegin(), after.rend() - head, before.rbegin(), before.rend() - head)
            .first -
        after.rbegin();
    if (before == after) {
        return 0;
    }
    const wxEventBlocker no_edit(this, wxEVT_TEXT);
    writing_ = true;
    // On Windows the change may begin or end between the halves of an emoji.
    if (is_windows || 2 * (head + tail) <= std::ssize(after)) {
        ChangeValue(text);
    } else {
        Replace(static_cast<long>(head), static_cast<long>(std::ssize(before) - tail),
                wxString(after.data() + head, after.data() + after.size() - tail));
    }
    writing_ = false;
    return static_cast<long>(head);
}

void TextBox::set_zoom(int percent) {
    if (std::exchange(zoom_, percent) != percent) {
        font_ = GetFont().Scaled(static_cast<float>(percent) / 100);
        native_box::set_font(this, font_);
    }
}

void TextBox::set_faded(bool faded) {
    if (std::exchange(faded_, faded) != faded) {
        native_box::set_faded(this, faded);
    }
}

void TextBox::select(Range range) {
    const std::string all = text();
    const long from = length_in_box(Range{0, range.begin}.of(all));
    go_to(from);
    SetSelection(from, from + length_in_box(range.of(all)));
}

void TextBox::replace(Range range, const std::string& text, bool marked) {
    select(range);
    long from = 0;
    long to = 0;
    GetSelection(&from, &to);
    Replace(from, to, to_wx(text));
    native_box::set_underlined(this, from, from + length_in_box(text), marked);
    SetSelection(from, from + length_in_box(text));
    const long growth = length_in_box(text) - (to - from);
    for (auto& [begin, end] : unmarked_) {
        begin += begin >= to ? growth : 0;
        end += end >= to ? growth : 0;
    }
}

/// A long text has thousands of marks, which would freeze the window if made all at once.
void TextBox::mark_some() {
    if (unmarked_.empty()) {
        return;
    }
    // Windows repaints after each mark. GTK does not, and freezing its box upsets the caret.
    wxWindowUpdateLocker one_repaint;
    if (is_windows) {
        one_repaint.Lock(this);
    }
    for (int count = 0; count < marks_at_a_time && !unmarked_.empty(); ++count) {
        native_box::set_underlined(this, unmarked_.front().first, unmarked_.front().second, true);
        unmarked_.pop_front();
    }
}

} // namespace parlor
