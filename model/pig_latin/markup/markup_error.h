#pragma once

#include "model/files/file_error.h"

#include <cstddef>

namespace parlor::pig_latin {

/// In bytes. Any format but plain text is read whole.
inline constexpr std::size_t largest_document = 16'000'000;
/// Of elements, lists and quotations inside one another. Browsers stop at the same depth.
inline constexpr int deepest_nesting = 512;
/// In one tag.
inline constexpr long most_attributes = 1'000;

/// Elements, attributes and stretches of text, together. This keeps any document under 500 MB of
/// memory.
inline constexpr std::size_t most_document_parts = 1'000'000;

/// Why a document is refused.
struct MarkupError : std::exception {
    enum class Cause {
        too_large,
        too_deep,
        too_many_attributes,
        too_many_open_tags,
        too_many_parts,
        not_as_declared
    };

    explicit MarkupError(Cause why, std::string declared = {})
        : cause(why), encoding(std::move(declared)) {}

    Cause cause;
    /// For `not_as_declared`: the encoding that the page names, and that its bytes break.
    std::string encoding;
};

/// A MarkupError in a file.
struct DocumentError : FileError {
    enum class Stage { reading, translating };

    DocumentError(Stage when, std::string_view file, MarkupError why)
        : FileError(FileAction::read, file, FileFault{FileFault::Kind::content}), stage(when),
          markup(std::move(why)) {}

    Stage stage;
    MarkupError markup;
};

} // namespace parlor::pig_latin
