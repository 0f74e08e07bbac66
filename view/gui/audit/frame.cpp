#include "controller/audit/controller.h"
#include "controller/audit/words.h"
#include "view/gui/audit/filter_chart.h"
#include "view/gui/audit/tool.h"
#include "view/gui/platform/native_box.h"
#include "view/gui/platform/platform.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/art.h"
#include "view/gui/widgets/files/file_drop_target.h"
#include "view/gui/widgets/tables/virtual_table.h"
#include "view/gui/widgets/text/password_box.h"

#include <wx/log.h>
#include <wx/statbmp.h>
#include <wx/timer.h>
#include <wx/utils.h>

#include <algorithm>

namespace parlor::embedded {
std::string_view audit_svg();
}

namespace parlor::audit {
namespace {

constexpr int progress_interval_ms = 50;
constexpr int remarks_columns = 96;

/// In characters.
int width_of(Column column) {
    switch (column) {
    case Column::site:
    case Column::user:
        return 20;
    case Column::problems:
        return 32;
    case Column::strength:
        return 2 + columns_for(std::array{PasswordVerdict::change, PasswordVerdict::weak,
                                          PasswordVerdict::fair, PasswordVerdict::strong},
                               password_words::verdict_title);
    case Column::name:
        return 13;
    case Column::folder:
        return 10;
    }
    return 0;
}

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
        set_content(content_, {920, 600});
    }

    void add_page(Page page, wxSizer* sizer) {
        pages_[page] = sizer;
        content_->Add(sizer, row_below(panel(), gap, 1));
        content_->Hide(sizer);
    }

    /// They wait until a file is opened, so that the window opens sooner.
    void add_later_pages() {
        add_page(Page::reading, make_reading_page());
        add_page(Page::findings, make_findings_page());
        finish_controls(panel());
        on_edit(search_, [this](const std::string& text) { controller_.edit_search(text); });
        search_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { controller_.end_search(); });
        for (wxTextCtrl* box : {search_, reasons_}) {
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
        help->Add(make_label(panel(), words::guide_label()));
        guide_ = make_reading_box(panel(), words::guide_label(), words::guide(), {50, 8});
        help->Add(guide_, row_below(panel(), gap, 1));

        auto* page = new wxBoxSizer(wxHORIZONTAL);
        page->Add(invitation,
                  wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(2 * margin)));
        page->Add(help, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(margin)));
        return page;
    }

    wxSizer* make_reading_page() {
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
        chart_.emplace(panel(), [this](Command command) { run(command); });

        auto* search_row = new wxBoxSizer(wxHORIZONTAL);
        search_row->Add(make_label(panel(), words::search_label()),
                        wxSizerFlags().CentreVertical());
        search_ = new wxTextCtrl(panel(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                 wxTE_PROCESS_ENTER);
        name_after(search_, words::search_label());
        search_row->Add(search_, beside(panel(), gap).Proportion(1));

        std::vector<VirtualTable::Heading> headings;
        headings.reserve(all_columns.size());
        for (const Column column : all_columns) {
            headings.push_back({words::heading(column), width_of(column)});
        }
        table_ =
            new VirtualTable(panel(), words::table_name(), headings,
                             {[this](std::size_t row) { controller_.select_row(row); },
                              [this](std::size_t column) { controller_.click_heading(column); }});

        auto* page = new wxBoxSizer(wxVERTICAL);
        page->Add(chart_->sizer(), wxSizerFlags().Expand());
        page->Add(search_row, row_below(panel(), margin));
        page->Add(table_, row_below(panel(), gap, 1));
        page->Add(make_details(), row_below(panel(), margin));
        return page;
    }

    wxSizer* make_details() {
        auto* heading = new wxBoxSizer(wxHORIZONTAL);
        account_ = new wxStaticText(panel(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                    wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
        make_bold(account_);
        account_->SetMinSize({1, account_->GetCharHeight()});
        heading->Add(make_label(panel(), words::details_label()), wxSizerFlags().CentreVertical());
        heading->Add(account_, beside(panel(), gap).Proportion(1));
        reasons_ = make_reading_box(panel(), words::details_label(), "", {50, 5});

        auto* actions = new wxBoxSizer(wxHORIZONTAL);
        actions->Add(make_button(Command::copy_new_password), wxSizerFlags().CentreVertical());
        actions->Add(make_button(Command::open_site), beside(panel(), gap));
        actions->Add(make_button(Command::done), beside(panel(), gap));
        wxCheckBox* show_password = make_check_box(Command::show_password);
        actions->Add(show_password, beside(panel(), 2 * margin));
        password_.emplace(show_password, false,
                          PasswordBox::Handlers{.copied = [this](const std::string& text) {
                              controller_.copy_secret(text);
                          }});
        password_->control()->SetEditable(false);
        name_after(password_->control(), words::password_label());
        actions->Add(password_->control(), beside(panel(), gap).Proportion(1));

        auto* details = new wxBoxSizer(wxVERTICAL);
        details->Add(heading, wxSizerFlags().Expand());
        details->Add(reasons_, row_below(panel(), gap));
        details->Add(actions, row_below(panel(), gap));
        return details;
    }

    void forward(CommandId command) override { controller_.run(command.as<Command>().value()); }
    void open_file(const std::filesystem::path& file) override { controller_.open_files({file}); }

    void forward_events() {
        panel()->SetDropTarget(make_drop_target().release());
        native_box::accept_drops(guide_, make_drop_target());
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
        if (table_ == nullptr && state.page != Page::welcome) {
            add_later_pages();
        }
        resized = (table_ != nullptr && show_findings(state)) || resized;

        wxWindow* focus = FindFocus();
        show_commands(state.commands);
        show_status(state.status);
        if (page_ != state.page) {
            turn_to(state.page);
        } else if (focus != nullptr && focus->GetParent() == panel() && !focus->IsThisEnabled()) {
            focus_table();
        }
        if (resized) {
            refit();
        }
    }

    /// Returns whether their size changed.
    bool show_findings(const State& state) {
        progress_->show(state.percent_done);
        fill_box(search_, state.search);
        table_->show_rows(state.row_count, state.cell, state.selected_row);
        const auto sorted = std::ranges::find(all_columns, state.sorting.column);
        table_->show_sorting(static_cast<std::size_t>(sorted - all_columns.begin()),
                             state.sorting.reversed);
        set_text(account_, state.account);
        fill_box(reasons_, state.reasons);
        fill_box(password_->control(), state.password);
        password_->control()->Enable(!state.password.empty());
        return chart_->show(state.chart);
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
            return open_->SetFocus();
        case Page::reading:
            progress_timer_.Start(progress_interval_ms);
            return cancel_->SetFocus();
        case Page::findings:
            return focus_table();
        }
    }

    void focus_table() override { table_->SetFocus(); }

    void focus_search() override {
        search_->SetFocus();
        search_->SelectAll();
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
    wxTextCtrl* guide_ = nullptr;
    Meter* progress_ = nullptr;
    wxButton* cancel_ = nullptr;
    std::optional<FilterChart> chart_;
    wxTextCtrl* search_ = nullptr;
    VirtualTable* table_ = nullptr;
    wxStaticText* account_ = nullptr;
    wxTextCtrl* reasons_ = nullptr;
    std::optional<PasswordBox> password_;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::audit_svg(), make_frame<Frame>};
}

} // namespace parlor::audit
