#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

inline constexpr std::string_view csv_delimiters = ",;\t|";
/// Far beyond any export, so that a row of nothing but commas costs no memory.
inline constexpr std::size_t most_cells = 4096;

struct CsvDialect {
    char delimiter = ',';
    /// As in "name, url, password", where the spaces around a cell are not part of it.
    bool padded = false;
    /// KeePass writes \" and \\ for " and \.
    bool backslash_escapes = false;
};

struct CsvRow {
    /// Byte for byte.
    std::vector<std::string> cells;
    /// Where it starts.
    std::size_t line = 0;

    /// How many cells hold more than spaces.
    [[nodiscard]] std::size_t filled() const;
};

/// Reads a row at a time, since the dialect may change where two exports were joined.
class CsvReader {
public:
    explicit CsvReader(std::string_view text);

    [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }
    /// Without its line end.
    [[nodiscard]] std::string_view next_line() const;
    void skip_line();
    /// A row that is padded is read as such, whatever `dialect` says. Throws a Refusal that names
    /// the line of an unclosed quote.
    [[nodiscard]] CsvRow read_row(CsvDialect dialect);

private:
    /// With its line end.
    std::string_view take_line();

    std::string_view rest_;
    /// Lines are counted by LF, unless the text has none.
    char line_end_;
    std::size_t line_ = 1;
};

/// The cells of a text that is one row; none if it has an unclosed quote, or more rows.
[[nodiscard]] std::vector<std::string> cells_of(std::string_view text, CsvDialect dialect);

using Escape = std::pair<std::string_view, std::string_view>;
/// Replaces in one pass, so that what one escape gives is never taken for another.
[[nodiscard]] std::string unescaped(std::string_view text, std::initializer_list<Escape> escapes);

/// The first `most` parts between any of the separators. Quotes mean nothing.
[[nodiscard]] std::vector<std::string_view> split_at(std::string_view separators,
                                                     std::string_view text, std::size_t most);

} // namespace parlor::audit
