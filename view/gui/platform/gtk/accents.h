#pragma once

namespace parlor {

/// The time to draw a letter grows with the square of its accents, so thousands would freeze the
/// window. This makes every box draw them a few at a time, and leaves its text as it is.
void draw_accents_in_batches();

} // namespace parlor
