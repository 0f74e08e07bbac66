#include "view/gui/platform/clipboard.h"

#include "view/gui/platform/wx_text.h"

#include <wx/clipbrd.h>
#include <wx/log.h>
#include <wx/msw/wrapwin.h>

#include <ole2.h>

#include <optional>

namespace parlor {
namespace {

/// Nothing while the clipboard is busy. With OLE, opening it always succeeds and reading fails.
std::optional<std::string> read_clipboard() {
    const wxLogNull caller_deals_with_failure;
    const wxClipboardLocker open;
    if (!wxTheClipboard->IsSupported(wxDF_UNICODETEXT)) {
        return "";
    }
    wxTextDataObject data;
    return wxTheClipboard->GetData(data) ? std::optional(from_wx(data.GetText())) : std::nullopt;
}

bool write_clipboard(wxDataObject* data) {
    const wxLogNull caller_deals_with_failure;
    const wxClipboardLocker open;
    return wxTheClipboard->SetData(data);
}

class OleClipboard final : public NativeClipboard {
public:
    /// What a rich text box copied is served by a library that is unloaded before OLE ends.
    ~OleClipboard() override {
        wxTheClipboard->Clear(); // Only a secret, since other copies have been handed over.
        OleFlushClipboard();
    }

    bool put(const std::string& text) override {
        if (!write_clipboard(new wxTextDataObject(to_wx(text)))) {
            return false;
        }
        wxTheClipboard->Flush();
        return true;
    }

    bool put_secret(const std::string& text) override {
        auto* hint =
            new wxCustomDataObject(wxDataFormat("ExcludeClipboardContentFromMonitorProcessing"));
        hint->SetData(1, "1");
        auto* data = new wxDataObjectComposite;
        data->Add(new wxTextDataObject(to_wx(text)), true);
        data->Add(hint);
        return write_clipboard(data);
    }

    bool clear_if_holding(const std::string& text) override {
        if (const std::optional<std::string> held = read_clipboard(); held != text) {
            return held.has_value();
        }
        // Only the clipboard's owner can clear it, and a manager may have taken it over.
        if (!write_clipboard(new wxTextDataObject(""))) {
            return false;
        }
        wxTheClipboard->Clear();
        return true;
    }
};

} // namespace

std::unique_ptr<NativeClipboard> make_native_clipboard() {
    return std::make_unique<OleClipboard>();
}

std::string clipboard_text() {
    return read_clipboard().value_or("");
}

/// Windows has no primary selection.
void keep_selection_private(wxTextCtrl* /*box*/) {}

} // namespace parlor
