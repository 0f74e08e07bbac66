#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

/// Looks for many passwords in many texts, with one binary search at each place in a text.
class SubstringSearch {
public:
    /// Only this much of the start of a password is looked for, which bounds a comparison's cost.
    static constexpr std::size_t longest_sought = 128;

    explicit SubstringSearch(std::vector<std::string> passwords);

    /// The shortest password with which `text` starts; empty if there is none.
    [[nodiscard]] std::string_view at_start_of(std::string_view text) const;
    [[nodiscard]] bool finds_any_in(std::string_view text) const;

private:
    /// Sorted, and none starts with another. So only the last one that is not above a text can
    /// start it.
    std::vector<std::string> sought_;
};

} // namespace parlor::audit
