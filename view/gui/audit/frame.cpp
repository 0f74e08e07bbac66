#include "controller/audit/controller.h"
#include "controller/audit/words.h"
#include "view/gui/audit/account_list.h"
#include "view/gui/audit/guide_panel.h"
#include "view/gui/audit/tool.h"
#include "view/gui/platform/native_box.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"
#include "view/gui/widgets/drawing/meter.h"
#include "view/gui/widgets/files/file_drop_target.h"

#include <wx/log.h>
#include <wx/statbmp.h>
#include <wx/timer.h>
#include <wx/utils.h>

namespace parlor::embedded {
std::string_view audit_svg();
}

namespace parlor::audit {
namespace {

constexpr int progress_interval_ms = 50;
constexpr int remarks_columns = 96;

class Frame final : public ToolFrame, private View {
public:
    Frame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        lay_out();
        forward_events();
        controller_.show();
    }

private:
    void lay_out() {
        headline_ = make_label(panel(), "");
        make_bold(headline_, 1.4F);
        remarks_ = make_paragraph(panel(), remarks_columns, 1);
        content_ = new wxBoxSizer(wxVERTICAL);
        content_->Add(headline_, wxSizerFlags().Expand());
        content_->Add(remarks_, row_below(panel(), gap));
        add_page(Page::welcome, make_welcome_page());
        set_content(content_, {1000, 600});
    }

    void add_page(Page page, wxSizer* sizer) {
        pages_[page] = sizer;
        content_->Add(sizer, row_below(panel(), gap, 1));
        content_->Hide(sizer);
    }

    /// They wait until a file is opened, so that the window opens sooner.
    void add_later_pages() {
        add_page(Page::working, make_working_page());
        add_page(Page::findings, make_findings_page());
        finish_controls(panel());
        for (wxTextCtrl* box : {list_->search(), guide_->reasons()}) {
            native_box::accept_drops(box, make_drop_target());
        }
    }

    std::unique_ptr<FileDropTarget> make_drop_target() {
        return std::make_unique<FileDropTarget>(
            *this, [this](const auto& files) { controller_.open_files(files); });
    }

    wxSizer* make_welcome_page() {
        auto* picture =
            new wxStaticBitmap(panel(), wxID_ANY, picture_of(embedded::audit_svg(), 160));
        name_after(picture, words::picture());
        open_ = make_button(Command::open);
        auto* invitation = new wxBoxSizer(wxVERTICAL);
        invitation->Add(picture, wxSizerFlags().CentreHorizontal());
        invitation->Add(open_, row_below(panel(), margin));

        auto* help = new wxBoxSizer(wxVERTICAL);
        help->Add(make_label(panel(), words::instructions_label()));
        instructions_ =
            make_reading_box(panel(), words::instructions_label(), words::instructions(), {50, 8});
        help->Add(instructions_, row_below(panel(), gap, 1));

        auto* page = new wxBoxSizer(wxHORIZONTAL);
        page->Add(invitation,
                  wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(2 * margin)));
        page->Add(help, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(margin)));
        return page;
    }

    wxSizer* make_working_page() {
        progress_ = new Meter(panel(), words::progress(), 100);
        cancel_ = make_button(Command::cancel);
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(progress_, wxSizerFlags(1).CentreVertical());
        row->Add(cancel_, beside(panel(), gap));
        auto* page = new wxBoxSizer(wxVERTICAL);
        page->Add(row, wxSizerFlags().Expand());
        return page;
    }

    wxSizer* make_findings_page() {
        auto* page = new wxBoxSizer(wxVERTICAL);
        page->Add(make_exports_row(), wxSizerFlags().Expand());
        list_.emplace(panel(), controller_);
        guide_.emplace(
            panel(),
            GuidePanel::Makers{[this](Command command) { return make_button(command); },
                               [this](Command command) { return make_check_box(command); },
                               [this](const std::string& text) { controller_.copy_secret(text); }});
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(list_->sizer(), wxSizerFlags(1).Expand());
        columns->Add(guide_->sizer(), wxSizerFlags().Expand().Border(wxLEFT, FromDIP(margin)));
        page->Add(columns, row_below(panel(), margin, 1));
        list_->sizer()->Add(make_progress_row(), row_below(panel(), gap));
        return page;
    }

    wxSizer* make_exports_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(panel(), words::exports_label()), wxSizerFlags().CentreVertical());
        exports_ = new wxStaticText(panel(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                    wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
        exports_->SetMinSize({1, exports_->GetCharHeight()});
        row->Add(exports_, beside(panel(), gap).Proportion(1));
        row->Add(
            bind_to(Command::open, new wxButton(panel(), wxID_ANY, to_wx(words::add_export()))),
            beside(panel(), gap));
        row->Add(make_button(Command::remove_export), beside(panel(), gap));
        check_for_breaches_ = make_button(Command::check_for_breaches);
        check_for_breaches_->SetMinSize(check_for_breaches_->GetBestSize());
        row->Add(check_for_breaches_, beside(panel(), 2 * margin));
        return row;
    }

    wxSizer* make_progress_row() {
        own_progress_ = new Meter(panel(), words::own_progress(), 100, Meter::Kind::level);
        done_count_ = make_paragraph(panel(), 20, 1);
        delete_exports_ = make_button(Command::delete_exports);
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(own_progress_, wxSizerFlags(1).CentreVertical());
        row->Add(done_count_, beside(panel(), margin));
        row->Add(delete_exports_, beside(panel(), gap));
        return row;
    }

    void forward(CommandId command) override { controller_.run(command.as<Command>().value()); }
    void open_files(const std::vector<std::filesystem::path>& files) override {
        controller_.open_files(files);
    }

    void forward_events() {
        panel()->SetDropTarget(make_drop_target().release());
        native_box::accept_drops(instructions_, make_drop_target());
        progress_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controller_.check_progress(); });
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            if (key.GetKeyCode() == WXK_ESCAPE) {
                controller_.escape();
            } else {
                key.Skip();
            }
        });
    }

    bool may_close() override { return controller_.may_close(); }

    void closing(bool can_ask) override {
        progress_timer_.Stop();
        if (can_ask) {
            controller_.offer_to_delete_exports();
        }
    }

    void show(const State& state) override {
        bool resized = set_text(headline_, state.headline);
        resized = show_remarks(state.remarks) || resized;
        if (!list_ && state.page != Page::welcome) {
            add_later_pages();
        }
        if (state.page == Page::working) {
            progress_->show(state.percent_done);
        } else if (state.page == Page::findings) {
            show_findings(state);
        }

        wxWindow* focus = FindFocus();
        show_commands(state.commands);
        show_status(state.status);
        if (page_ != state.page) {
            turn_to(state.page);
        } else if (focus != nullptr && focus->GetParent() == panel() && !focus->IsThisEnabled()) {
            state.finished ? delete_exports_->SetFocus() : focus_table();
        }
        if (resized) {
            refit();
        }
    }

    void show_findings(const State& state) {
        if (set_text(exports_, state.exports)) {
            exports_->SetToolTip(to_wx(state.exports));
        }
        if (check_for_breaches_->GetLabel() != to_wx(state.breach_button)) {
            check_for_breaches_->SetLabel(to_wx(state.breach_button));
        }
        list_->show(state);
        guide_->show(state.guide, state.commands);
        own_progress_->show(state.percent_done);
        set_text(done_count_, state.progress);
    }

    /// Gives them the lines that they need in the narrowest window. Returns whether they changed.
    bool show_remarks(const std::string& text) {
        const int width = remarks_->GetMinWidth();
        const int lost_in_wrapping = width / 10;
        const int lines = 1 + remarks_->GetTextExtent(to_wx(text)).x / (width - lost_in_wrapping);
        remarks_->SetMinSize({width, lines * remarks_->GetCharHeight()});
        return set_text(remarks_, text);
    }

    void turn_to(Page page) {
        page_ = page;
        for (const auto& [each, sizer] : pages_) {
            content_->Show(sizer, each == page);
        }
        refit();
        wipe_traces(panel());
        progress_timer_.Stop();
        switch (page) {
        case Page::welcome:
            return focus_without_raising(open_);
        case Page::working:
            progress_timer_.Start(progress_interval_ms);
            return cancel_->SetFocus();
        case Page::findings:
            return focus_without_raising(list_->table());
        }
    }

    void focus_table() override { list_->table()->SetFocus(); }

    void focus_search() override {
        list_->search()->SetFocus();
        list_->search()->SelectAll();
    }

    bool open_in_browser(const std::string& page) override {
        const wxLogNull the_controller_reports_failure;
        return wxLaunchDefaultBrowser(to_wx(page));
    }

    Controller controller_{*this, services()};
    wxTimer progress_timer_;
    std::optional<Page> page_;
    std::map<Page, wxSizer*> pages_;

    wxSizer* content_ = nullptr;
    wxStaticText* headline_ = nullptr;
    wxStaticText* remarks_ = nullptr;
    wxButton* open_ = nullptr;
    wxTextCtrl* instructions_ = nullptr;
    Meter* progress_ = nullptr;
    wxButton* cancel_ = nullptr;
    wxStaticText* exports_ = nullptr;
    wxButton* check_for_breaches_ = nullptr;
    std::optional<AccountList> list_;
    std::optional<GuidePanel> guide_;
    Meter* own_progress_ = nullptr;
    wxStaticText* done_count_ = nullptr;
    wxButton* delete_exports_ = nullptr;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::audit_svg(), make_frame<Frame>};
}

} // namespace parlor::audit
