#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

struct CsvDialect {
    char delimiter = ',';
    /// As in "name, url, password", where the spaces around a cell are not part of it.
    bool padded = false;
};

struct CsvRow {
    /// Byte for byte.
    std::vector<std::string> cells;
    /// Where it starts.
    std::size_t line = 0;
};

/// The character by which a text's lines are counted: LF, unless there is none.
[[nodiscard]] char line_end_of(std::string_view text);

/// Hands `take` each row that has a cell with more than spaces in it, and tells `reached` how many
/// bytes are done. Throws a Refusal that names the line of an unclosed quote.
void read_csv_rows(std::string_view text, CsvDialect dialect, std::size_t first_line,
                   const std::function<void(CsvRow&)>& take,
                   const std::function<void(std::size_t)>& reached = {});

} // namespace parlor::audit
