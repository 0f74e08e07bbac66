#include "view/gui/platform/system_clipboard.h"

#include "view/gui/platform/platform.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/clipbrd.h>
#include <wx/log.h>

#include <utility>

namespace parlor {
namespace {

constexpr int secret_lifetime_ms = 30'000;

void add_format(wxDataObjectComposite& data, const char* name, std::string_view value) {
    auto* format = new wxCustomDataObject(wxDataFormat(name));
    format->SetData(value.size(), value.data());
    data.Add(format);
}

} // namespace

SystemClipboard::SystemClipboard() {
    secret_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { clear_secret(); });
}

SystemClipboard::~SystemClipboard() {
    clear_secret();
}

bool SystemClipboard::copy(const std::string& text) {
    const wxLogNull caller_reports_failure;
    const wxClipboardLocker open;
    if (!open || !wxTheClipboard->SetData(new wxTextDataObject(to_wx(text)))) {
        return false;
    }
    wxTheClipboard->Flush();
    return true;
}

bool SystemClipboard::copy_secret(const std::string& text) {
    const wxLogNull caller_reports_failure;
    const wxClipboardLocker open;
    if (!open) {
        return false;
    }
    auto* data = new wxDataObjectComposite;
    data->Add(new wxTextDataObject(to_wx(text)), true);
    if (is_windows) {
        add_format(*data, "ExcludeClipboardContentFromMonitorProcessing", "1");
    } else {
        add_format(*data, "x-kde-passwordManagerHint", "secret");
    }
    if (!wxTheClipboard->SetData(data)) {
        return false;
    }
    secret_ = to_wx(text);
    secret_timer_.StartOnce(secret_lifetime_ms);
    return true;
}

void SystemClipboard::clear_secret() {
    if (secret_.empty()) {
        return;
    }
    const wxLogNull nobody_to_tell;
    const wxClipboardLocker open;
    if (!open) {
        secret_timer_.StartOnce(1000);
        return;
    }
    wxTextDataObject held;
    if (wxTheClipboard->GetData(held) && held.GetText() == secret_) {
        // Only the clipboard's owner can clear it, and a clipboard manager may have taken it over.
        wxTheClipboard->SetData(new wxTextDataObject(""));
        wxTheClipboard->Clear();
    }
    secret_.clear();
}

} // namespace parlor
