#pragma once

#include "controller/shell/prompts.h"
#include "model/game/saving/score_book.h"

// An entry with no name is shown in the user's language, but saved alike in every language.
namespace parlor::game {

[[nodiscard]] std::string shown_name(const std::string& saved);

/// Both return the name to save, which is empty if the user cancels.
[[nodiscard]] std::string ask_champions_name(Prompts& prompts, const Entry& entry,
                                             const std::string& last_name);
[[nodiscard]] std::string ask_new_name(Prompts& prompts, const Entry& entry);

} // namespace parlor::game
