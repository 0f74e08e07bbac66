#pragma once

namespace parlor {

/// From now on a crash writes none of this process's memory, which may hold passwords, to a disk.
void forbid_core_dumps();

} // namespace parlor
