#pragma once

#include "model/storage/file_store.h"

namespace parlor {

/// The warning for what went wrong with the settings file.
[[nodiscard]] std::string warning_about(const StoreTrouble& trouble);

} // namespace parlor
