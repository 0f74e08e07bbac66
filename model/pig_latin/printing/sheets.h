#pragma once

#include "model/pig_latin/translation.h"

namespace parlor::pig_latin {

/// A line of print, in letters of equal width.
struct Row {
    enum Kind { source, translation, blanks, empty };

    Kind kind = empty;
    std::string text;
};

/// What stands under each line of the source.
enum class Beneath { translation, blanks };

/// The translation alone, broken between words into rows of at most `width` columns.
[[nodiscard]] std::vector<Row> translation_alone(const Translation& translation, std::size_t width);

/// Any text, broken in the same way.
[[nodiscard]] std::vector<Row> broken_into_rows(std::string_view text, std::size_t width);
/// Rows in threes: some of the source, something beneath each of its words, and an empty row. A
/// blank has `stretch` columns for each letter of its answer.
[[nodiscard]] std::vector<Row> line_by_line(const Translation& translation, Beneath beneath,
                                            std::size_t width, double stretch = 1.5);

} // namespace parlor::pig_latin
