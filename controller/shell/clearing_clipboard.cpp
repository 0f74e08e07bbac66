#include "controller/shell/clearing_clipboard.h"

namespace parlor {
namespace {

constexpr std::chrono::seconds secret_lifetime{30};
constexpr std::chrono::seconds pause_when_busy{1};

} // namespace

bool ClearingClipboard::copy(const std::string& text) {
    return native_.put(text);
}

bool ClearingClipboard::copy_secret(const std::string& text) {
    if (!native_.put_secret(text)) {
        return false;
    }
    secret_ = text;
    start_timer_(secret_lifetime);
    return true;
}

bool ClearingClipboard::clear_secret() {
    // Events go on while the clipboard's owner answers, so another secret may be copied meanwhile.
    const std::string due = secret_;
    if (!due.empty() && !native_.clear_if_holding(due)) {
        start_timer_(pause_when_busy);
        return false;
    }
    if (secret_ == due) {
        secret_.clear();
    }
    return true;
}

} // namespace parlor
