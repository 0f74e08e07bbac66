#include "view/gui/game/mode_lists.h"

#include "controller/game/words.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"

#include <algorithm>

namespace parlor::game {
namespace {

int list_columns(const auto& choices) {
    constexpr int for_the_arrow = 6;
    return columns_for(choices, [](auto choice) { return words::name_of(choice); }) + for_the_arrow;
}

} // namespace

ModeLists::ModeLists(wxWindow* parent, std::function<void(GameKind)> choose_game,
                     std::function<void(Difficulty)> choose_difficulty)
    : sizer_(new wxFlexGridSizer(4, parent->FromDIP(wxSize(margin, gap)))),
      game_(add_choice_field(parent, sizer_, words::game_label(), list_columns(all_games))),
      difficulty_(add_choice_field(parent, sizer_, words::difficulty_label(),
                                   list_columns(all_difficulties))) {
    for (wxSizerItem* item : sizer_->GetChildren()) {
        item->SetFlag(item->GetFlag() | wxRESERVE_SPACE_EVEN_IF_HIDDEN);
    }
    for (const GameKind game : all_games) {
        game_->Append(to_wx(words::name_of(game)));
    }
    // Later, since a choice may bring a question, which must wait until the list has closed.
    on_select(game_, [this, choose = std::move(choose_game)](std::size_t place) {
        game_->CallAfter([&choose, place] { choose(all_games.at(place)); });
    });
    on_select(difficulty_, [this, choose = std::move(choose_difficulty)](std::size_t place) {
        difficulty_->CallAfter(
            [&choose, chosen = difficulties_of(shown_.game).at(place)] { choose(chosen); });
    });
}

void ModeLists::show(GameMode mode) {
    shown_ = mode;
    game_->SetSelection(
        static_cast<int>(std::ranges::find(all_games, mode.game) - all_games.begin()));
    const std::vector<Difficulty> offered = difficulties_of(mode.game);
    if (offered.size() == 1 && difficulty_->HasFocus()) {
        game_->SetFocus();
    }
    for (wxWindow* part : {difficulty_->GetPrevSibling(), static_cast<wxWindow*>(difficulty_)}) {
        part->Show(offered.size() > 1);
    }
    std::vector<std::string> names;
    names.reserve(offered.size());
    for (const Difficulty difficulty : offered) {
        names.emplace_back(words::name_of(difficulty));
    }
    const auto chosen = std::ranges::find(offered, mode.difficulty);
    fill_items(difficulty_, names, static_cast<std::size_t>(chosen - offered.begin()));
}

} // namespace parlor::game
