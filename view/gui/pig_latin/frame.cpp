#include "controller/pig_latin/controller.h"
#include "controller/pig_latin/words.h"
#include "view/gui/pig_latin/printing.h"
#include "view/gui/pig_latin/tool.h"
#include "view/gui/pig_latin/word_split_view.h"
#include "view/gui/platform/native_box.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/meter.h"
#include "view/gui/widgets/files/file_drop_target.h"
#include "view/gui/widgets/text/scroll_pair.h"
#include "view/gui/widgets/text/text_box.h"

#include <utility>
#include <wx/timer.h>

namespace parlor::embedded {
std::string_view pig_latin_svg();
}

namespace parlor::pig_latin {
namespace {

constexpr int typing_pause_ms = 120;
constexpr int lower_box_lag_ms = 30;
constexpr std::size_t most_bytes_filled_at_once = 20'000;
constexpr int progress_interval_ms = 100;

class Frame final : public ToolFrame, private View {
public:
    Frame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        lay_out();
        forward_typing();
        forward_other_events();
        forward_zooming();
        controller_.show();
        focus_source();
    }

    void open_files(const std::vector<std::filesystem::path>& files) override {
        controller_.drop_files(files);
    }
    bool may_close() override { return controller_.may_close(); }

private:
    using Side = Document::Side;

    void lay_out() {
        const auto in_row = wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(gap));
        const auto last_in_row = wxSizerFlags().CentreVertical();
        const auto below = wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap));
        const auto box = wxSizerFlags(below).Proportion(2);
        content_ = new wxBoxSizer(wxVERTICAL);

        method_ = make_label(panel(), "");
        source_label_ = make_label(panel(), words::english_label());
        source_ = new TextBox(panel(), wxTE_PROCESS_ENTER);
        auto* first_heading = new wxBoxSizer(wxHORIZONTAL);
        first_heading->Add(source_label_, wxSizerFlags(1));
        first_heading->Add(method_, wxSizerFlags().Border(wxLEFT, FromDIP(margin)));
        content_->Add(first_heading, wxSizerFlags().Expand());
        content_->Add(source_, box);
        dialect_ = make_label(panel(), "");
        content_->Add(dialect_, below);

        // Copy is made first, because a label's mnemonic goes to the control made just after it.
        wxButton* copy = make_button(Command::copy);
        out_of_date_ = make_label(panel(), "");
        result_label_ = make_label(panel(), words::pig_latin_label());
        result_ = new TextBox(panel(), wxTE_READONLY);
        auto* heading = new wxBoxSizer(wxHORIZONTAL);
        heading->Add(result_label_, wxSizerFlags(1).Bottom());
        heading->Add(out_of_date_, wxSizerFlags().Bottom().Border(wxRIGHT, FromDIP(margin)));
        heading->Add(copy);
        content_->Add(heading, below);
        content_->Add(result_, box);
        scrolling_.emplace(source_, result_);
        native_box::disable_undo(source_);

        split_ = new WordSplitView(panel());
        content_->Add(split_, wxSizerFlags(below).Proportion(1));

        readings_row_ = new wxFlexGridSizer(3, FromDIP(wxSize(gap, 0)));
        readings_ = add_choice_field(panel(), readings_row_, words::readings_label(), 22);
        readings_row_->Add(make_button(Command::next_marked_word));
        content_->Add(readings_row_, below);

        notice_ = make_paragraph(panel(), 52, 2);
        content_->Add(notice_, below);

        buttons_row_ = new wxBoxSizer(wxHORIZONTAL);
        buttons_row_->Add(make_button(Command::translate), in_row);
        buttons_row_->Add(make_button(Command::clear), in_row);
        buttons_row_->AddStretchSpacer();
        buttons_row_->Add(make_button(Command::swap), in_row);
        swap_leads_ = make_label(panel(), "");
        buttons_row_->Add(swap_leads_, last_in_row);
        content_->Add(buttons_row_, below);

        progress_row_ = new wxBoxSizer(wxHORIZONTAL);
        progress_ = new Meter(panel(), words::progress(), 100);
        progress_row_->Add(progress_, wxSizerFlags(in_row).Proportion(1));
        cancel_ = make_button(Command::cancel);
        progress_row_->Add(cancel_, last_in_row);
        content_->Add(progress_row_, below);

        content_->Hide(readings_row_);
        content_->Hide(progress_row_);
        set_content(content_, {680, 580});
    }

    void forward(CommandId command) override {
        report_caret();
        controller_.run(command.as<Command>().value());
    }

    void forward_other_events() {
        on_select(readings_, [this](std::size_t reading) {
            catch_up();
            controller_.pick_reading(reading);
        });
        lag_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
            result_->set_zoom(zoom_);
            catch_up();
        });
        const auto drop = [this](const auto& files) { controller_.drop_files(files); };
        panel()->SetDropTarget(new FileDropTarget(*this, drop));
        for (TextBox* box : {source_, result_}) {
            native_box::accept_drops(box, std::make_unique<FileDropTarget>(*this, drop));
        }
        progress_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_.check_progress(); });
        // Escape is the shortcut of Clear, but cancels while a job runs. Its repeats are dropped,
        // so that holding it down does not cancel and then clear.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            if (key.GetKeyCode() == WXK_ESCAPE && cancel_->IsEnabled()) {
                run(Command::cancel);
            } else if (key.GetKeyCode() != WXK_ESCAPE || !is_key_repeat(key)) {
                key.Skip();
            }
        });
    }

    /// A menu item takes one shortcut, but several keys type a plus or a minus.
    void forward_zooming() {
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const int code = key.ControlDown() && !key.AltDown() ? key.GetKeyCode() : WXK_NONE;
            if (code == '+' || code == '=' || code == WXK_NUMPAD_ADD) {
                run(Command::zoom_in);
            } else if (code == '-' || code == WXK_NUMPAD_SUBTRACT) {
                run(Command::zoom_out);
            } else {
                key.Skip();
            }
        });
        for (wxWindow* area : std::initializer_list<wxWindow*>{panel(), source_, result_, split_}) {
            area->Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& wheel) {
                // A touchpad turns the wheel by parts of a notch.
                wheel_turned_ = wheel.ControlDown() ? wheel_turned_ + wheel.GetWheelRotation() : 0;
                if (std::abs(wheel_turned_) >= wheel.GetWheelDelta()) {
                    run(std::exchange(wheel_turned_, 0) > 0 ? Command::zoom_in : Command::zoom_out);
                }
                wheel.Skip(!wheel.ControlDown());
            });
        }
    }

    void forward_typing() {
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            in_edit_ = false;
            report_caret();
            const bool redo =
                key.GetModifiers() == (wxMOD_CONTROL | wxMOD_SHIFT) && key.GetKeyCode() == 'Z';
            redo ? run(Command::redo) : key.Skip();
        });
        // A box's own copy has the underlines too, which takes GTK seconds in a long text.
        for (TextBox* box : {source_, result_}) {
            box->Bind(wxEVT_TEXT_COPY, [this, box](wxClipboardTextEvent&) {
                controller_.copy_selection(from_wx(box->GetStringSelection()));
            });
        }
        source_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { report_edit(); });
        source_->check_pastes([this](std::string text) { return allow_paste(std::move(text)); });
        source_->on_enter([this] { run(Command::translate); });
        typing_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_.pause_typing(); });
        // No event tells of a caret's move, so it is read at the idle event that follows any input.
        Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
            in_edit_ = false;
            // Filled now, the lower box would be scrolled to match before it is laid out.
            if (!result_is_behind_) {
                report_caret();
            }
            event.Skip();
        });
    }

    void report_edit() {
        controller_.edit_source(
            History::Edit{source_->text(), source_->caret(), std::exchange(in_edit_, true)});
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
        catch_up();
        TextBox* box = source_->HasFocus() ? source_ : result_->HasFocus() ? result_ : nullptr;
        if (box != nullptr && reported_caret_ != std::pair(box, box->GetInsertionPoint())) {
            reported_caret_ = {box, box->GetInsertionPoint()};
            controller_.move_caret(box == source_ ? Side::source : Side::result, box->caret());
        }
    }

    void show(const State& state) override {
        show_boxes(state);
        result_->set_faded(!state.out_of_date.empty());
        show_label(method_, state.method);
        show_label(out_of_date_, state.out_of_date);
        show_label(swap_leads_, state.swap_leads);
        show_label(dialect_, state.dialect);
        if (state.split) {
            split_->show(*state.split);
        }
        if (split_->Show(state.split.has_value())) {
            source_->show_caret_when_resized();
            refit();
        }
        if (GetTitle() != to_wx(state.title)) {
            SetTitle(to_wx(state.title));
        }
        fill_items(readings_, state.readings, state.chosen_reading);
        readings_->Enable(state.commands.allows(Command::next_reading));
        show_row(readings_row_, state.offers_readings);
        set_text(notice_, in_turn({state.notice, state.example}, "\n"));
        show_commands(state.commands);
        show_status(state.status);
        show_progress(state.percent_done);
    }

    /// The lower box follows a moment later, as laying out long lines in both would stall a frame.
    void show_boxes(const State& state) {
        result_is_behind_ = state.source.version != source_version_ &&
                            state.source.text.size() > most_bytes_filled_at_once;
        result_is_new_ = result_is_new_ || state.source.version != source_version_;
        show_box(source_label_, source_, source_version_, state.source);
        if (!result_is_behind_) {
            show_box(result_label_, result_, result_version_, state.result);
            result_is_new_ = false;
        }
        source_->set_zoom(state.zoom);
        if (std::exchange(zoom_, state.zoom) != state.zoom || result_is_behind_) {
            lag_timer_.StartOnce(lower_box_lag_ms);
        }
    }

    /// The next key or command must find the lower box as the controller thinks it is.
    void catch_up() {
        if (result_is_behind_) {
            controller_.show();
        }
    }

    void show_label(wxStaticText* label, const std::string& text) {
        if (set_text(label, text)) {
            refit();
        }
    }

    void show_box(wxStaticText* label, TextBox* box, int& version, const BoxState& state) {
        if (label->GetLabel() != to_wx(state.label)) {
            label->SetLabel(to_wx(state.label));
        }
        name_after(box, state.label);
        if (std::exchange(version, state.version) != state.version) {
            box == result_ && scrolling_->is_led_by(box) && !result_is_new_
                ? box->update(state.text, state.marks)
                : box->set(state.text, state.marks);
            if (state.caret) {
                box->select({*state.caret, *state.caret});
                typing_timer_.StartOnce(typing_pause_ms);
            }
            scrolling_->realign();
            reported_caret_ = {};
        }
    }

    void show_progress(std::optional<int> percent) {
        progress_->show(percent.value_or(0));
        if (percent.has_value() == progress_timer_.IsRunning()) {
            return;
        }
        source_->SetEditable(!percent);
        show_row(buttons_row_, !percent);
        show_row(progress_row_, percent.has_value());
        if (percent) {
            progress_timer_.Start(progress_interval_ms);
            source_->SetFocus();
        } else {
            progress_timer_.Stop();
            focus_without_raising(source_);
        }
    }

    void show_row(wxSizer* row, bool shown) {
        if (row->AreAnyItemsShown() != shown) {
            content_->Show(row, shown);
            refit();
            wipe_traces(panel());
        }
    }

    void replace_in_result(Range word, const std::string& text, bool marked) override {
        result_->replace(word, text, marked);
    }

    void act_in_box(Side side, BoxAction action) override {
        TextBox* box = side == Side::source ? source_ : result_;
        box->SetFocus();
        switch (action) {
        case BoxAction::cut:
            return box->Cut();
        case BoxAction::copy:
            return box->Copy();
        case BoxAction::paste:
            return box->Paste();
        case BoxAction::select_all:
            return box->SelectAll();
        }
    }

    std::vector<Page> preview_print(const Translation& translation,
                                    PrintOptions& options) override {
        return run_print_dialog(this, translation, options);
    }

    Printed print(const std::vector<Page>& pages) override { return print_pages(this, pages); }

    void focus_source() override { source_->SetFocus(); }

    void focus_text(Side side, Range text) override {
        TextBox* box = side == Side::source ? source_ : result_;
        box->SetFocus();
        box->select(text);
    }

    Controller controller_{*this, services()};
    int source_version_ = 0;
    int result_version_ = 0;
    wxTimer typing_timer_;
    wxTimer lag_timer_;
    bool result_is_behind_ = false;
    /// The lower box is about to get the translation of another text, so its reader has no place to
    /// keep.
    bool result_is_new_ = false;
    int zoom_ = 100;
    wxTimer progress_timer_;
    std::pair<TextBox*, long> reported_caret_;
    /// The key or the paste at hand has already changed the text once.
    bool in_edit_ = false;
    int wheel_turned_ = 0;
    std::optional<ScrollPair> scrolling_;

    wxSizer* content_ = nullptr;
    wxStaticText* source_label_ = nullptr;
    TextBox* source_ = nullptr;
    wxStaticText* result_label_ = nullptr;
    TextBox* result_ = nullptr;
    wxStaticText* method_ = nullptr;
    wxStaticText* dialect_ = nullptr;
    wxStaticText* out_of_date_ = nullptr;
    wxStaticText* swap_leads_ = nullptr;
    WordSplitView* split_ = nullptr;
    wxSizer* readings_row_ = nullptr;
    wxChoice* readings_ = nullptr;
    wxStaticText* notice_ = nullptr;
    wxSizer* buttons_row_ = nullptr;
    wxSizer* progress_row_ = nullptr;
    Meter* progress_ = nullptr;
    wxButton* cancel_ = nullptr;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::pig_latin_svg(), make_frame<Frame>};
}

} // namespace parlor::pig_latin
