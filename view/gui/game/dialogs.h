#pragma once

#include "controller/game/friend_controller.h"
#include "controller/game/review_state.h"
#include "model/storage/store.h"

#include <wx/window.h>

// Each returns when its dialog is closed.
namespace parlor::game {

void run_review_dialog(wxWindow* parent, const ReviewState& review);
void run_scores_dialog(wxWindow* parent, Store& store, GameMode mode);
void run_swap_roles_dialog(wxWindow* parent, Difficulty difficulty);
[[nodiscard]] std::optional<FriendsNumber> run_friend_dialog(wxWindow* parent, Range numbers);

} // namespace parlor::game
