#pragma once

#include "view/gui/platform/wx_text.h"

namespace parlor {

/// For a label, a list's item or a message that may hold a user's text. None has room for more
/// than this, and measuring a long word takes wxWidgets and the fonts quadratic time.
[[nodiscard]] inline wxString to_wx_label(std::string_view text) {
    constexpr std::size_t most_bytes = 1000;
    if (text.size() <= most_bytes) {
        return to_wx(text);
    }
    std::size_t end = most_bytes;
    while (end > 0 && is_continuation_byte(text[end])) {
        --end;
    }
    return to_wx(text.substr(0, end)) + to_wx("…");
}

} // namespace parlor
