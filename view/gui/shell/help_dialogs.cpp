#include "view/gui/shell/help_dialogs.h"

#include "controller/shell/words.h"
#include "model/files/file_error.h"
#include "model/files/input_file.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/art.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/table.h"

#include <wx/statbmp.h>

namespace parlor {
namespace {

void show_reading(wxWindow* parent, const std::string& title, const std::string& text) {
    Dialog dialog(parent, title, Dialog::resizable);
    auto* content = new wxBoxSizer(wxVERTICAL);
    wxTextCtrl* box = make_reading_box(&dialog, title, "", {74, 20});
    content->Add(box, wxSizerFlags(1).Expand());
    dialog.finish(content, wxCLOSE);
    // Filled last, since Wine breaks a long text into lines again at every change of size.
    fill_box(box, text);
    box->SetFocus();
    dialog.ShowModal();
}

void show_notices(wxWindow* parent) {
    const std::string title = plain_label(shell_words::about::notices);
    constexpr std::size_t largest = std::size_t{4} << 20;
    try {
        show_reading(parent, title,
                     InputFile(data_folder() / "third-party-notices.txt").read_all(largest));
    } catch (const FileError& error) {
        WindowPrompts(*parent).warn(title, error.what());
    }
}

} // namespace

void show_help(wxWindow* parent, const WindowText& window) {
    show_reading(parent, shell_words::help, help_of(window));
}

void show_shortcuts(wxWindow* parent, const WindowText& window) {
    std::vector<Table::Row> rows;
    for (const KeyHelp& key : keys_of(window)) {
        rows.push_back({std::string(key.keys), std::string(key.help)});
    }
    Dialog dialog(parent, shell_words::shortcuts, Dialog::resizable);
    auto* table =
        new Table(&dialog, shell_words::shortcuts, {shell_words::keys, shell_words::action},
                  std::min(static_cast<int>(rows.size()), 16));
    table->set_rows(rows);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(table, wxSizerFlags(1).Expand());
    dialog.finish(content, wxCLOSE);
    dialog.ShowModal();
}

void show_about(wxWindow* parent) {
    namespace said = shell_words::about;
    Dialog dialog(parent, said::title, Dialog::fixed);
    auto* picture = new wxStaticBitmap(&dialog, wxID_ANY, picture_of(embedded::parlor_svg(), 96));
    name_after(picture, said::icon);
    wxStaticText* name = make_label(&dialog, "Parlor " PARLOR_VERSION);
    name->SetFont(name->GetFont().Bold().Scaled(1.4F));
    wxStaticText* summary =
        make_wrapped_text(&dialog, in_turn({PARLOR_DESCRIPTION ".", said::licence}, "\n\n"), 42);
    auto* notices = new wxButton(&dialog, wxID_ANY, to_wx(said::notices));
    notices->Bind(wxEVT_BUTTON, [&dialog](wxCommandEvent&) { show_notices(&dialog); });

    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(name);
    words->Add(summary, wxSizerFlags().Border(wxTOP | wxBOTTOM, dialog.FromDIP(margin)));
    words->Add(notices);
    auto* content = new wxBoxSizer(wxHORIZONTAL);
    content->Add(picture, wxSizerFlags().Border(wxRIGHT, dialog.FromDIP(margin)));
    content->Add(words);
    dialog.finish(content, wxCLOSE);
    dialog.FindWindow(wxID_CLOSE)->SetFocus();
    dialog.ShowModal();
}

} // namespace parlor
