#include "model/audit/comparing/substring_search.h"

#include <algorithm>

namespace parlor::audit {

SubstringSearch::SubstringSearch(std::vector<std::string> passwords) {
    std::ranges::sort(passwords);
    for (const std::string& password : passwords) {
        if (sought_.empty() || !password.starts_with(sought_.back())) {
            sought_.push_back(password.substr(0, longest_sought));
        }
    }
}

std::string_view SubstringSearch::at_start_of(std::string_view text) const {
    const auto above = std::upper_bound(sought_.begin(), sought_.end(), text);
    return above != sought_.begin() && text.starts_with(above[-1]) ? above[-1] : std::string_view();
}

bool SubstringSearch::finds_any_in(std::string_view text) const {
    while (!text.empty() && at_start_of(text).empty()) {
        text.remove_prefix(1);
    }
    return !text.empty();
}

} // namespace parlor::audit
