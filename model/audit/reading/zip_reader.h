#pragma once

#include "model/audit/progress.h"

#include <string>
#include <string_view>
#include <vector>

// Reads a ZIP archive in memory. Each fault is a Refusal.
namespace parlor::audit {

inline constexpr std::size_t most_archived_files = 100'000;

struct ZipMember {
    /// With its folders, divided by slashes.
    std::string path;
    /// Unpacked, as the archive claims it.
    std::uint64_t size = 0;
    bool is_encrypted = false;
};

[[nodiscard]] std::vector<ZipMember> list_zip(std::string_view archive);

/// The contents of the members at these places of that list, which must be in order. One that is
/// not of the size that was claimed is damaged.
[[nodiscard]] std::vector<std::string>
unzip(std::string_view archive, const std::vector<std::size_t>& places, const Progress& progress);

} // namespace parlor::audit
