#pragma once

#include <filesystem>

// The temporary files that a save writes beside its target.
namespace parlor {

[[nodiscard]] std::filesystem::path new_draft_name(const std::filesystem::path& folder);

/// Removes the drafts that killed programs left in a folder, as far as it can.
void sweep_drafts(const std::filesystem::path& folder);

} // namespace parlor
