#include "view/gui/shell/help_dialogs.h"

#include "controller/shell/command_table.h"
#include "model/files/file_error.h"
#include "model/files/input_file.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/art.h"
#include "view/gui/shell/messages.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/table.h"
#include "view/gui/widgets/wx_text.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/statbmp.h>

namespace parlor {
namespace {

void show_reading(wxWindow* parent, const std::string& title, const std::string& text) {
    wxDialog dialog(parent, wxID_ANY, to_wx(title), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* content = new wxBoxSizer(wxVERTICAL);
    wxTextCtrl* box = make_reading_box(&dialog, title, text, {74, 20});
    content->Add(box, wxSizerFlags(1).Expand());
    finish_dialog(dialog, content, wxCLOSE);
    box->SetFocus();
    dialog.ShowModal();
}

void show_notices(wxWindow* parent) {
    constexpr std::size_t largest = std::size_t{4} << 20;
    try {
        show_reading(parent, "Third-Party Notices",
                     InputFile(data_folder() / "third-party-notices.txt").read_all(largest));
    } catch (const FileError& error) {
        show_warning(parent, "Third-Party Notices", error.what());
    }
}

} // namespace

void show_help(wxWindow* parent, const WindowText& window) {
    std::string text = fmt::format("{}\n\nKeys\n", window.rules);
    for (const KeyHelp& key : keys_of(window)) {
        text += fmt::format("\n{}: {}", key.keys, key.help);
    }
    show_reading(parent, "How It Works", text);
}

void show_shortcuts(wxWindow* parent, const WindowText& window) {
    std::vector<Table::Row> rows;
    for (const KeyHelp& key : keys_of(window)) {
        rows.push_back({std::string(key.keys), std::string(key.help)});
    }
    wxDialog dialog(parent, wxID_ANY, "Keyboard Shortcuts", wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* table = new Table(&dialog, "Keyboard Shortcuts", {"Keys", "Action"},
                            std::min(static_cast<int>(rows.size()), 16));
    table->set_rows(rows);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(table, wxSizerFlags(1).Expand());
    finish_dialog(dialog, content, wxCLOSE);
    dialog.ShowModal();
}

void show_about(wxWindow* parent) {
    wxDialog dialog(parent, wxID_ANY, "About Parlor");
    auto* picture = new wxStaticBitmap(&dialog, wxID_ANY, picture_of(Picture::parlor, 96));
    name_after(picture, "Parlor's icon");
    wxStaticText* name = make_label(&dialog, "Parlor " PARLOR_VERSION);
    name->SetFont(name->GetFont().Bold().Scaled(1.4F));
    wxStaticText* summary = make_wrapped_text(
        &dialog,
        "A guessing game, a Pig Latin translator and a password checker.\n\n"
        "Free software under the MIT licence. The libraries and word lists that it uses are "
        "credited in the third-party notices.",
        42);
    auto* notices = new wxButton(&dialog, wxID_ANY, "&Third-Party Notices");
    notices->Bind(wxEVT_BUTTON, [&dialog](wxCommandEvent&) { show_notices(&dialog); });

    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(name);
    words->Add(summary, wxSizerFlags().Border(wxTOP | wxBOTTOM, dialog.FromDIP(margin)));
    words->Add(notices);
    auto* content = new wxBoxSizer(wxHORIZONTAL);
    content->Add(picture, wxSizerFlags().Border(wxRIGHT, dialog.FromDIP(margin)));
    content->Add(words);
    finish_dialog(dialog, content, wxCLOSE);
    dialog.FindWindow(wxID_CLOSE)->SetFocus();
    dialog.ShowModal();
}

} // namespace parlor
