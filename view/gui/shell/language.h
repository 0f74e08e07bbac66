#pragma once

namespace parlor {

/// Chooses the catalog and the digit grouping that the system's settings ask for. Call it once,
/// before anything is worded and before any other thread starts.
void set_up_language();

} // namespace parlor
