#pragma once

#include "controller/shell/prompts.h"
#include "model/storage/store.h"

namespace parlor {

/// An item of the Language menu. Those after the first follow `offered_languages`.
enum class LanguageChoice { system };

/// The code of the language that the user chose, or nothing for the system's.
[[nodiscard]] std::string saved_language(const Settings& settings);

[[nodiscard]] LanguageChoice chosen_language(Store& store);

/// Remembers the choice, and says when it takes effect.
void choose_language(LanguageChoice choice, Store& store, Prompts& prompts);

} // namespace parlor
