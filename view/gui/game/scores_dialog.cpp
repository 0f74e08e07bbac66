#include "controller/game/scores_controller.h"
#include "view/gui/game/game_dialogs.h"
#include "view/gui/shell/messages.h"
#include "view/gui/widgets/bar_chart.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/table.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/choice.h>

namespace parlor {
namespace {

class ScoresDialog final : public wxDialog, private ScoresView {
public:
    ScoresDialog(wxWindow* parent, Store& store, Difficulty difficulty)
        : wxDialog(parent, wxID_ANY, "Scores", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          controller_(*this, store) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_difficulty_row());
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(make_top_ten(), wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_statistics(), wxSizerFlags().Expand());
        content->Add(columns, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(margin)));
        controller_.choose(difficulty);
        finish_dialog(*this, content, wxCLOSE);
        difficulty_->SetFocus();
    }

private:
    wxSizer* make_difficulty_row() {
        constexpr std::string_view label = "&Difficulty:";
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(this, label),
                 wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(gap)));
        difficulty_ = new wxChoice(this, wxID_ANY);
        for (const Difficulty difficulty : all_difficulties) {
            difficulty_->Append(to_wx(rules_of(difficulty).name));
        }
        difficulty_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
            controller_.choose(static_cast<Difficulty>(event.GetSelection()));
        });
        name_after(difficulty_, label);
        row->Add(difficulty_);
        return row;
    }

    wxSizer* make_top_ten() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_label(this, "&Top ten"));
        top_ten_ = new Table(this, "Top ten", {"#", "Attempts", "Name", "Date"}, top_ten_size);
        column->Add(top_ten_, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, FromDIP(gap)));
        rename_ = new wxButton(this, wxID_ANY, to_wx("Re&name…"));
        reset_ = new wxButton(this, wxID_ANY, to_wx("&Reset…"));
        const auto rename = [this](wxEvent&) {
            controller_.rename(static_cast<std::size_t>(top_ten_->GetSelectedRow()));
        };
        rename_->Bind(wxEVT_BUTTON, rename);
        top_ten_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, rename);
        reset_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { controller_.reset(); });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(rename_, wxSizerFlags().Border(wxRIGHT, FromDIP(gap)));
        buttons->Add(reset_);
        column->Add(buttons);
        return column;
    }

    wxSizer* make_statistics() {
        auto* figures = new wxFlexGridSizer(2, FromDIP(wxSize(margin, gap)));
        played_ = add_figure(this, figures, "Games played");
        win_rate_ = add_figure(this, figures, "Win rate");
        streak_ = add_figure(this, figures, "Current streak");
        best_streak_ = add_figure(this, figures, "Best streak");
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(figures);
        column->Add(make_label(this, "Wins, by attempts taken"),
                    wxSizerFlags().Border(wxTOP, FromDIP(2 * margin)));
        chart_ = new BarChart(this);
        column->Add(chart_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(gap)));
        return column;
    }

    void show(const ScoresState& state) override {
        difficulty_->SetSelection(static_cast<int>(state.difficulty));
        const int rows = static_cast<int>(state.top_ten.size());
        const int selected = top_ten_->GetSelectedRow();
        top_ten_->set_rows(state.top_ten);
        if (rows > 0) {
            top_ten_->SelectRow(static_cast<unsigned>(std::clamp(selected, 0, rows - 1)));
        } else {
            difficulty_->SetFocus();
        }
        rename_->Enable(rows > 0);
        reset_->Enable(state.can_reset);
        set_text(played_, state.played);
        set_text(win_rate_, state.win_rate);
        set_text(streak_, state.streak);
        set_text(best_streak_, state.best_streak);
        chart_->show(state.wins, state.chart_in_words);
        if (GetSizer() != nullptr) {
            grow_to_fit(*this, *GetSizer());
            Layout();
        }
    }

    std::optional<std::string> ask_name(const NameRequest& request) override {
        return run_name_dialog(this, request);
    }

    bool confirm(const Confirmation& asked) override {
        return parlor::confirm(this, asked.title, asked.question, asked.action);
    }

    ScoresController controller_;
    wxChoice* difficulty_ = nullptr;
    Table* top_ten_ = nullptr;
    wxButton* rename_ = nullptr;
    wxButton* reset_ = nullptr;
    wxStaticText* played_ = nullptr;
    wxStaticText* win_rate_ = nullptr;
    wxStaticText* streak_ = nullptr;
    wxStaticText* best_streak_ = nullptr;
    BarChart* chart_ = nullptr;
};

} // namespace

void run_scores_dialog(wxWindow* parent, Store& store, Difficulty difficulty) {
    ScoresDialog(parent, store, difficulty).ShowModal();
}

} // namespace parlor
