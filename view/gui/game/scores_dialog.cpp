#include "controller/game/scores_controller.h"
#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/game/mode_lists.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/drawing/bar_chart.h"
#include "view/gui/widgets/tables/table.h"

namespace parlor::game {
namespace {

class ScoresDialog final : public ControlledDialog<ScoresController> {
public:
    ScoresDialog(wxWindow* parent, Store& store, GameMode mode)
        : ControlledDialog(parent, words::scores::title(), resizable, store) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(modes_.sizer());
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(make_top_ten(), wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_statistics(), wxSizerFlags().Expand());
        content->Add(columns, row_below(this, margin, 1));
        controller().choose(mode);
        finish(content, wxCLOSE);
        focus();
    }

private:
    wxSizer* make_top_ten() {
        namespace said = words::scores;
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_label(this, said::top_ten()));
        top_ten_ =
            new Table(this, said::top_ten(),
                      {said::place(), said::attempts(), said::name(), said::date()}, top_ten_size);
        top_ten_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxEvent&) {
            controller().select(static_cast<std::size_t>(top_ten_->GetSelectedRow()));
        });
        top_ten_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxEvent&) { run(Command::rename); });
        column->Add(top_ten_, row_below(this, gap, 1));
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(make_button(Command::rename, said::rename()));
        buttons->Add(make_button(Command::reset, said::reset()), beside(this, gap));
        column->Add(buttons, row_below(this, gap));
        return column;
    }

    wxSizer* make_statistics() {
        auto* figures = new wxFlexGridSizer(2, FromDIP(wxSize(margin, gap)));
        played_ = add_figure(this, figures, words::scores::played());
        win_rate_ = add_figure(this, figures, words::scores::win_rate());
        streak_ = add_figure(this, figures, words::scores::streak());
        best_streak_ = add_figure(this, figures, words::scores::best_streak());
        best_accuracy_ = add_figure(this, figures, words::scores::best_accuracy());
        daily_streak_ = add_figure(this, figures, words::scores::daily_streak());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(figures);
        column->Add(make_label(this, words::scores::chart_label()), row_below(this, 2 * margin));
        chart_ = new BarChart(this);
        column->Add(chart_, row_below(this, gap, 1));
        return column;
    }

    void show(const State& state) override {
        modes_.show(state.mode);
        top_ten_->set_rows(state.top_ten);
        if (!state.top_ten.empty()) {
            top_ten_->SelectRow(static_cast<unsigned>(state.selected));
        }
        set_text(played_, state.played);
        set_text(win_rate_, state.win_rate);
        set_text(streak_, state.streak);
        set_text(best_streak_, state.best_streak);
        set_text(best_accuracy_, state.best_accuracy);
        set_text(daily_streak_, state.daily_streak);
        chart_->show(state.wins, state.chart_in_words);
        show_on_controls(state.commands);
        if (GetSizer() != nullptr) {
            grow_to_fit(*this, *GetSizer());
            lay_out_again(this);
        }
    }

    void focus() override { modes_.focus_difficulty(); }

    ModeLists modes_{this,
                     [this](GameKind game) {
                         controller().choose({game, modes_.shown().difficulty});
                     },
                     [this](Difficulty difficulty) {
                         controller().choose({modes_.shown().game, difficulty});
                     }};
    Table* top_ten_ = nullptr;
    wxStaticText* played_ = nullptr;
    wxStaticText* win_rate_ = nullptr;
    wxStaticText* streak_ = nullptr;
    wxStaticText* best_streak_ = nullptr;
    wxStaticText* best_accuracy_ = nullptr;
    wxStaticText* daily_streak_ = nullptr;
    BarChart* chart_ = nullptr;
};

} // namespace

void run_scores_dialog(wxWindow* parent, Store& store, GameMode mode) {
    ScoresDialog(parent, store, mode).ShowModal();
}

} // namespace parlor::game
