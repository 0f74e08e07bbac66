#pragma once

#include "model/audit/progress.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace parlor::audit {

struct ComparedPassword {
    std::u32string text;
    /// The names of its site, which people add to one password to make many.
    std::vector<std::string> site_names;
    /// Rated Strong. In such a password, a few jumbled letters are no core but chance.
    bool strong = false;
};

/// For each password, the place of a different one that has the same core, is one edit away,
/// holds it or lies inside it. Time and memory grow with the number of passwords, not of pairs.
[[nodiscard]] std::vector<std::optional<std::size_t>>
find_similar(std::span<const ComparedPassword> passwords,
             const Progress& progress = ignore_progress);

} // namespace parlor::audit
