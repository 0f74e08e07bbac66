#include "view/gui/shell/help_dialogs.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/words.h"
#include "model/files/file_error.h"
#include "model/files/input_file.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"
#include "view/gui/widgets/tables/table.h"

#include <wx/statbmp.h>

namespace parlor {
namespace {

Table* make_key_table(wxWindow* parent, const WindowText& window, int most_rows) {
    std::vector<Table::Row> rows;
    for (const KeyHelp& key : keys_of(window)) {
        rows.push_back({key.keys, key.help});
    }
    auto* table =
        new Table(parent, shell_words::shortcuts(), {shell_words::keys(), shell_words::action()},
                  std::min(static_cast<int>(rows.size()), most_rows));
    table->set_rows(rows);
    return table;
}

/// A list of headings, and beside it the one chosen: a topic, or last the table of keys.
class HelpDialog final : public Dialog {
public:
    HelpDialog(wxWindow* parent, const WindowText& window, std::string_view picture,
               std::size_t first)
        : Dialog(parent, shell_words::help(), resizable), topics_(window.help) {
        topics_.push_back({shell_words::keys(), ""});
        auto* contents = new wxBoxSizer(wxVERTICAL);
        auto* art = new wxStaticBitmap(this, wxID_ANY, picture_of(picture, 96));
        name_after(art, window.name);
        contents->Add(art, wxSizerFlags().CentreHorizontal().Border(wxBOTTOM, FromDIP(gap)));
        wxListBox* headings = add_list_field(this, contents, shell_words::topics(), {22, 12});
        for (const HelpTopic& topic : topics_) {
            headings->Append(to_wx(topic.heading));
        }

        heading_ = make_label(this, shell_words::help());
        make_bold(heading_, 1.5F);
        text_ = make_reading_box(this, shell_words::help(), "", {68, 20});
        text_->SetFont(GetFont().Scaled(1.15F));
        keys_ = make_key_table(this, window, 10);
        wxSize room = text_->GetMinSize();
        room.IncTo(keys_->GetMinSize());
        text_->SetMinSize(room);
        keys_->Hide();
        auto* page = new wxBoxSizer(wxVERTICAL);
        page->Add(heading_, wxSizerFlags().Expand());
        page->Add(text_, row_below(this, gap, 1));
        page->Add(keys_, row_below(this, gap, 1));

        auto* content = new wxBoxSizer(wxHORIZONTAL);
        content->Add(contents, wxSizerFlags().Expand().Border(wxRIGHT, FromDIP(margin)));
        content->Add(page, wxSizerFlags(1).Expand());
        finish(content, wxCLOSE);
        on_select(headings, [this](std::size_t topic) { show(topic); });
        headings->SetSelection(static_cast<int>(first));
        headings->SetFocus();
        show(first);
    }

private:
    void show(std::size_t topic) {
        const bool is_keys = topic + 1 == topics_.size();
        set_text(heading_, topics_.at(topic).heading);
        name_after(text_, topics_.at(topic).heading);
        fill_box(text_, topics_.at(topic).text);
        text_->Show(!is_keys);
        keys_->Show(is_keys);
        lay_out_again(this);
    }

    std::vector<HelpTopic> topics_;
    wxStaticText* heading_ = nullptr;
    wxTextCtrl* text_ = nullptr;
    Table* keys_ = nullptr;
};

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
    const std::string title = plain_label(shell_words::about::notices());
    constexpr std::size_t largest = std::size_t{4} << 20;
    try {
        show_reading(parent, title,
                     InputFile(data_folder() / "third-party-notices.txt").read_all(largest));
    } catch (const FileError& error) {
        WindowPrompts(*parent).warn(title, error_words::of(error));
    }
}

} // namespace

void show_help(wxWindow* parent, const WindowText& window, std::string_view picture,
               std::size_t topic) {
    HelpDialog(parent, window, picture, topic).ShowModal();
}

void show_shortcuts(wxWindow* parent, const WindowText& window) {
    Dialog dialog(parent, shell_words::shortcuts(), Dialog::resizable);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_key_table(&dialog, window, 16), wxSizerFlags(1).Expand());
    dialog.finish(content, wxCLOSE);
    dialog.ShowModal();
}

void show_about(wxWindow* parent) {
    namespace said = shell_words::about;
    Dialog dialog(parent, said::title(), Dialog::fixed);
    auto* picture = new wxStaticBitmap(&dialog, wxID_ANY, picture_of(embedded::parlor_svg(), 96));
    name_after(picture, said::icon());
    wxStaticText* name = make_label(&dialog, "Parlor " PARLOR_VERSION);
    make_bold(name, 1.4F);
    wxStaticText* summary =
        make_wrapped_text(&dialog, in_turn({said::description(), said::licence()}, "\n\n"), 42);
    auto* notices = new wxButton(&dialog, wxID_ANY, to_wx(said::notices()));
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
