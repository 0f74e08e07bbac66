#include "model/files/drafts.h"

#include "model/files/system_calls.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace parlor {
namespace {

/// Each # is a hex digit.
constexpr std::string_view draft_pattern = ".parlor-########.tmp";

bool is_draft_name(const std::filesystem::path& name) {
    return std::ranges::equal(name.native(), draft_pattern, [](auto found, char wanted) {
        const bool hex = (found >= '0' && found <= '9') || (found >= 'a' && found <= 'f');
        return wanted == '#' ? hex : found == wanted;
    });
}

} // namespace

std::filesystem::path new_draft_name(const std::filesystem::path& folder) {
    return folder / fmt::format(".parlor-{:08x}.tmp", std::random_device()());
}

void sweep_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_draft_name(entry->path().filename())) {
            system_calls::remove_if_abandoned(entry->path());
        }
    }
}

} // namespace parlor
