#pragma once

#include "model/pig_latin/markup/format.h"
#include "model/pig_latin/markup/outline.h"
#include "model/pig_latin/words/word_finder.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// The prose of a document as plain text, and the way from its words back into the document.
/// Markup may stand inside a word, as in <b>H</b>ello, and an entity may be one of its letters.
class Prose {
public:
    /// Throws a MarkupError at a document that is past a limit.
    Prose(std::string source, Format format);

    [[nodiscard]] const std::string& source() const { return source_; }
    /// Its words are the document's, in order. What is between them is not.
    [[nodiscard]] const std::string& text() const { return text_; }

    [[nodiscard]] const HeadingLinks& heading_links() const { return heading_links_; }
    /// Where a word of the text stands in the source.
    [[nodiscard]] Range place_of(Range word) const;
    /// What to put in that place to make it another word, with the same markup and entities.
    [[nodiscard]] std::string rewritten(Range word, std::string_view other) const;
    /// Appends a part of the source that has no word, in which any encoding is named as UTF-8.
    void append_between_words(std::string& result, Range part) const;

private:
    /// Some of the text, and the bytes of the source that it came from.
    struct Part {
        Range text;
        Range source;
        /// It is not the same bytes: an entity, or code.
        bool encoded = false;
    };

    [[nodiscard]] std::vector<Part> parts_of(Range word) const;
    [[nodiscard]] std::string with_entities(std::string_view letters,
                                            const std::vector<Part>& parts) const;

    std::string source_;
    std::string text_;
    std::vector<Part> parts_;
    std::vector<Range> wrong_encodings_;
    HeadingLinks heading_links_;
};

} // namespace parlor::pig_latin
