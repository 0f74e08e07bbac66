#include "view/gui/platform/system_clipboard.h"

#include "view/gui/platform/clipboard.h"

#include <wx/utils.h>

namespace parlor {

SystemClipboard::SystemClipboard()
    : native_(make_native_clipboard()),
      clearing_(*native_, [this](std::chrono::milliseconds delay) {
          timer_.StartOnce(static_cast<int>(delay.count()));
      }) {
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { clearing_.clear_secret(); });
}

SystemClipboard::~SystemClipboard() {
    // No timer fires any more, so a busy clipboard is waited for here.
    for (int tries_left = 30; tries_left > 0 && !clearing_.clear_secret(); --tries_left) {
        wxMilliSleep(100);
    }
}

} // namespace parlor
