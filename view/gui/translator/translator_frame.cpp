#include "controller/shell/command_table.h"
#include "controller/translator/translator_controller.h"
#include "controller/translator/translator_text.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/messages.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/translator/translator_dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/native_box.h"
#include "view/gui/widgets/text_box.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/choice.h>
#include <wx/dnd.h>
#include <wx/gauge.h>
#include <wx/timer.h>

namespace parlor {
namespace {

constexpr int typing_pause_ms = 120;
constexpr int progress_interval_ms = 100;

class FileDropTarget final : public wxFileDropTarget {
public:
    using Paths = std::vector<std::filesystem::path>;

    FileDropTarget(wxWindow& window, TranslatorController& controller)
        : window_(window), controller_(controller) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        Paths files;
        for (const wxString& name : names) {
            files.push_back(path_from_wx(name));
        }
        // The program that the file came from waits until this returns, so no dialog may open yet.
        window_.CallAfter([this, files] { controller_.files_dropped(files); });
        return true;
    }

    /// A file manager would delete a file that it believed to have been moved here.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*usual*/) override {
        return wxDragCopy;
    }

private:
    wxWindow& window_;
    TranslatorController& controller_;
};

class TranslatorFrame final : public ToolFrame, private TranslatorView {
public:
    explicit TranslatorFrame(const Services& services)
        : ToolFrame(services, WindowId::translator),
          controller_(*this, services.store, services.clipboard) {
        lay_out();
        forward_commands();
        forward_typing();
        panel()->SetDropTarget(new FileDropTarget(*this, controller_));
        for (TextBox* box : {source_, result_}) {
            native_box::accept_drops(box, std::make_unique<FileDropTarget>(*this, controller_));
        }
        controller_.start();
    }

private:
    using Box = TranslatorController::Box;

    void lay_out() {
        const auto in_row = wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(gap));
        const auto last_in_row = wxSizerFlags().CentreVertical();
        const auto below = wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap));
        const auto box = wxSizerFlags(below).Proportion(1);
        content_ = new wxBoxSizer(wxVERTICAL);

        source_label_ = make_label(panel(), english_label);
        source_ = new TextBox(panel(), wxTE_PROCESS_ENTER);
        content_->Add(source_label_);
        content_->Add(source_, box);

        // Copy is made first, because a label's mnemonic goes to the control made just after it.
        wxButton* copy = make_button(TranslatorCommand::copy);
        result_label_ = make_label(panel(), pig_latin_label);
        result_ = new TextBox(panel(), wxTE_READONLY);
        auto* heading = new wxBoxSizer(wxHORIZONTAL);
        heading->Add(result_label_, wxSizerFlags(1).Bottom());
        heading->Add(copy);
        content_->Add(heading, below);
        content_->Add(result_, box);

        readings_row_ = new wxBoxSizer(wxHORIZONTAL);
        readings_row_->Add(make_label(panel(), readings_label), in_row);
        readings_ = new wxChoice(panel(), wxID_ANY);
        readings_->SetMinSize({22 * GetCharWidth(), -1});
        name_after(readings_, readings_label);
        readings_row_->Add(readings_, in_row);
        readings_row_->Add(make_button(TranslatorCommand::next_marked_word), last_in_row);
        content_->Add(readings_row_, below);

        message_ = make_paragraph(panel(), 52, 2);
        content_->Add(message_, below);

        buttons_row_ = new wxBoxSizer(wxHORIZONTAL);
        wxButton* translate = make_button(TranslatorCommand::translate);
        translate->SetDefault();
        buttons_row_->Add(translate, in_row);
        buttons_row_->Add(make_button(TranslatorCommand::clear), in_row);
        buttons_row_->AddStretchSpacer();
        buttons_row_->Add(make_button(TranslatorCommand::swap), last_in_row);
        content_->Add(buttons_row_, below);

        progress_row_ = new wxBoxSizer(wxHORIZONTAL);
        progress_ = new wxGauge(panel(), wxID_ANY, 100);
        set_accessible_name(progress_, "Progress");
        progress_row_->Add(progress_, wxSizerFlags(in_row).Proportion(1));
        cancel_ = make_button(TranslatorCommand::cancel);
        progress_row_->Add(cancel_, last_in_row);
        content_->Add(progress_row_, below);

        content_->Hide(readings_row_);
        content_->Hide(progress_row_);
        set_content(content_, {620, 480});
    }

    void forward_commands() {
        for (const Command& row : translator_text().commands) {
            on(row.id, [this, command = std::get<TranslatorCommand>(row.id)] {
                report_caret();
                controller_.run(command);
            });
        }
        readings_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            controller_.reading_picked(static_cast<std::size_t>(event.GetSelection()));
        });
        progress_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_.check_progress(); });
        // Escape belongs to Clear, which is disabled just when Cancel is not. Held down, it must
        // not run on from one to the other.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            if (key.GetKeyCode() == WXK_ESCAPE && cancel_->IsEnabled()) {
                run(TranslatorCommand::cancel);
            } else if (key.GetKeyCode() != WXK_ESCAPE || !is_key_repeat(key)) {
                key.Skip();
            }
        });
    }

    void forward_typing() {
        source_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { report_edit(); });
        source_->check_pastes([this](std::string text) { return allow_paste(std::move(text)); });
        source_->on_enter([this] { run(TranslatorCommand::translate); });
        typing_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_.typing_paused(); });
        // No event tells of a caret's move. This one comes once after other events, not all the
        // time.
        Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
            report_caret();
            event.Skip();
        });
    }

    void report_edit() {
        controller_.source_edited(source_->text());
        typing_timer_.StartOnce(typing_pause_ms);
        reported_caret_ = {};
    }

    bool allow_paste(std::string text) {
        if (!controller_.is_too_long(text)) {
            return true;
        }
        // No dialog may open while the box is in the middle of an edit.
        CallAfter([this, shared = std::make_shared<std::string>(std::move(text))] {
            controller_.translate_long_text(std::move(*shared));
        });
        return false;
    }

    void report_caret() {
        TextBox* box = source_->HasFocus() ? source_ : result_->HasFocus() ? result_ : nullptr;
        if (box != nullptr && reported_caret_ != std::pair(box, box->GetInsertionPoint())) {
            reported_caret_ = {box, box->GetInsertionPoint()};
            controller_.caret_moved(box == source_ ? Box::source : Box::result, box->caret());
        }
    }

    void show(const TranslatorScreen& screen) override {
        show_label(source_label_, source_, screen.source_label);
        show_label(result_label_, result_, screen.result_label);
        if (set_text(message_, screen.message) && !screen.message.empty()) {
            announce(message_, screen.message);
        }
        set_status(screen.explanation);
        for (const auto& [command, enabled] : screen.enabled) {
            enable(command, enabled);
        }
        for (const auto& [command, checked] : screen.checked) {
            check(command, checked);
        }
        show_readings(screen);
        show_progress(screen.percent_done);
    }

    static void show_label(wxStaticText* label, TextBox* box, const std::string& text) {
        if (label->GetLabel() != to_wx(text)) {
            label->SetLabel(to_wx(text));
        }
        name_after(box, text);
    }

    void show_readings(const TranslatorScreen& screen) {
        wxArrayString words;
        for (const std::string& word : screen.readings) {
            words.push_back(to_wx(word));
        }
        if (readings_->GetStrings() != words) {
            readings_->Set(words);
        }
        if (!words.empty()) {
            readings_->SetSelection(static_cast<int>(screen.chosen_reading));
        }
        readings_->Enable(screen.enabled.at(TranslatorCommand::next_reading));
        show_row(readings_row_, screen.offers_readings);
    }

    void show_progress(std::optional<int> percent) {
        progress_->SetValue(percent.value_or(0));
        if (percent.has_value() == progress_timer_.IsRunning()) {
            return;
        }
        source_->SetEditable(!percent);
        show_row(buttons_row_, !percent);
        show_row(progress_row_, percent.has_value());
        if (percent) {
            progress_timer_.Start(progress_interval_ms);
        } else {
            progress_timer_.Stop();
        }
        source_->SetFocus();
    }

    void show_row(wxSizer* row, bool shown) {
        if (row->AreAnyItemsShown() != shown) {
            content_->Show(row, shown);
            refit();
            panel()->Refresh(); // Windows leaves traces of the controls that moved.
        }
    }

    void show_source(const std::string& text) override {
        source_->set(text);
        reported_caret_ = {};
    }

    void show_result(const std::string& text, const std::vector<pig_latin::Range>& marks) override {
        result_->set(text, marks);
        reported_caret_ = {};
    }

    void replace_in_result(pig_latin::Range word, const std::string& text, bool marked) override {
        result_->replace(word, text, marked);
    }

    void focus_source() override { source_->SetFocus(); }

    void focus_word_in_result(pig_latin::Range word) override {
        result_->SetFocus();
        result_->select(word);
    }

    void warn(const std::string& text) override { show_warning(this, "Pig Latin", text); }

    std::optional<std::filesystem::path> ask_file_to_open() override {
        return choose_text_file(this);
    }

    std::optional<std::filesystem::path>
    ask_file_to_save(const std::string& title, const std::filesystem::path& suggestion) override {
        return choose_file_to_save(this, title, suggestion);
    }

    std::optional<std::string> ask_kept_words(const std::string& words) override {
        return edit_word_list(this, words);
    }

    TranslatorController controller_;
    wxTimer typing_timer_;
    wxTimer progress_timer_;
    std::pair<TextBox*, long> reported_caret_;

    wxSizer* content_ = nullptr;
    wxStaticText* source_label_ = nullptr;
    TextBox* source_ = nullptr;
    wxStaticText* result_label_ = nullptr;
    TextBox* result_ = nullptr;
    wxSizer* readings_row_ = nullptr;
    wxChoice* readings_ = nullptr;
    wxStaticText* message_ = nullptr;
    wxSizer* buttons_row_ = nullptr;
    wxSizer* progress_row_ = nullptr;
    wxGauge* progress_ = nullptr;
    wxButton* cancel_ = nullptr;
};

} // namespace

wxFrame* make_translator_frame(const Services& services) {
    return new TranslatorFrame(services);
}

} // namespace parlor
