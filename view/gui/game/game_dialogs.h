#pragma once

#include "controller/game/questions.h"
#include "controller/game/review_state.h"
#include "model/storage/store.h"

#include <wx/window.h>

// Each returns when its dialog is closed.
namespace parlor {

[[nodiscard]] std::optional<std::string> run_name_dialog(wxWindow* parent,
                                                         const NameRequest& request);
void run_review_dialog(wxWindow* parent, const ReviewState& review);
void run_scores_dialog(wxWindow* parent, Store& store, Difficulty difficulty);
void run_swap_roles_dialog(wxWindow* parent, Difficulty difficulty);

} // namespace parlor
