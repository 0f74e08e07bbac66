#include "view/gui/game/score_box.h"

#include "controller/game/words.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"

namespace parlor::game {

ScoreBox::ScoreBox(wxWindow* parent) : group_(new wxStaticBoxSizer(wxVERTICAL, parent, " ")) {
    wxStaticBox* box = group_->GetStaticBox();
    auto* figures = new wxFlexGridSizer(4, parent->FromDIP(wxSize(margin, gap)));
    figures->AddGrowableCol(3);
    const auto add_standing = [&](Labels& labels) {
        labels.name = make_label(box, "");
        // A long name must not widen the window.
        labels.value =
            new wxStaticText(box, wxID_ANY, "", wxDefaultPosition, text_size(parent, {12, 1}),
                             wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
        make_bold(labels.value);
        figures->Add(labels.name, wxSizerFlags().Border(wxLEFT, parent->FromDIP(margin)));
        figures->Add(labels.value, wxSizerFlags().Expand());
    };
    guess_count_ = add_figure(box, figures, words::guess_count());
    add_standing(standing_.front());
    best_score_ = add_figure(box, figures, words::best_score());
    add_standing(standing_.back());
    guess_count_->SetMinSize(text_size(parent, {3, 1}));
    group_->Add(figures, wxSizerFlags().Expand().Border(wxALL, parent->FromDIP(gap)));
}

void ScoreBox::show(const State& state) {
    group_->GetStaticBox()->SetLabel(to_wx(state.score_title));
    set_text(guess_count_, state.guess_count);
    set_text(best_score_, state.best_score);
    for (std::size_t index = 0; index < standing_.size(); ++index) {
        set_text(standing_.at(index).name, state.standing.at(index).name);
        set_text(standing_.at(index).value, state.standing.at(index).value);
    }
}

} // namespace parlor::game
