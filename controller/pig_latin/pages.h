#pragma once

#include "model/pig_latin/printing/sheets.h"

namespace parlor::pig_latin {

enum class Printable { translation, both_languages, worksheet, answer_key };
enum class TypeSize { normal, large, extra_large };

struct PrintOptions {
    Printable what = Printable::translation;
    TypeSize size = TypeSize::normal;
    /// Of a worksheet and its key.
    std::string title;
};

/// A printed page, in letters of equal width.
struct Page {
    struct Line {
        std::string text;
        bool bold = false;
    };

    /// How many fit across and down, which sets the size of the type.
    std::size_t columns = 0;
    std::size_t most_lines = 0;
    std::vector<Line> lines;
    std::string footer;
};

[[nodiscard]] std::vector<Page> pages_of(const Translation& translation,
                                         const PrintOptions& options);

} // namespace parlor::pig_latin
