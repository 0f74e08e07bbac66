#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Remembers how a file's lines ended while its text is in a box that knows only LF.
class LineEnds {
public:
    /// Returns `text` with LF for every line end, and remembers what each was.
    [[nodiscard]] std::string take_from(std::string_view text);

    /// Gives each line the end it had. If lines were added or removed, all get the first line's.
    [[nodiscard]] std::string restore_to(std::string_view text) const;

private:
    std::vector<std::string_view> ends_;
};

} // namespace parlor
