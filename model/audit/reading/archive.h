#pragma once

#include "model/audit/progress.h"

#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

struct ArchivedFile {
    /// Without its folders.
    std::string name;
    std::string bytes;
};

[[nodiscard]] bool is_zip(std::string_view bytes);

/// Unpacks, in memory, the files of an archive that may hold passwords. Throws a Refusal if they
/// are encrypted, damaged or too large.
[[nodiscard]] std::vector<ArchivedFile> unpack_exports(std::string_view archive,
                                                       const Progress& progress);

} // namespace parlor::audit
