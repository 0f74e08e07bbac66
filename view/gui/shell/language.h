#pragma once

#include <string>

namespace parlor {

/// Chooses the catalog and the digit grouping, for Parlor and for the toolkit. `chosen` is the code
/// of the user's choice, or empty for the system's language. Call it once, before anything is
/// worded and before any other thread starts.
void set_up_language(const std::string& chosen);

} // namespace parlor
