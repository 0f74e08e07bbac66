#pragma once

#include "model/pig_latin/words/word_finder.h"

#include <string>
#include <vector>

// A link to a heading finds it by its name, so the link must follow when the heading is translated.
namespace parlor::pig_latin {

/// The headings of a Markdown document, and its links to places in itself.
struct Outline {
    struct Heading {
        std::size_t place = 0;
        std::string text;
    };

    std::vector<Heading> headings;
    /// What follows each #.
    std::vector<Range> anchors;
};

struct Relinking {
    Range anchor;
    std::string name;
};

/// Which heading each of a document's links leads to.
class HeadingLinks {
public:
    HeadingLinks() = default;
    HeadingLinks(std::string_view source, Outline outline);

    [[nodiscard]] bool any() const { return !targets_.empty(); }
    /// What must change in a translation of the document for the links to work, in order.
    [[nodiscard]] std::vector<Relinking> changes_to(std::string_view translation) const;

private:
    /// Places among the anchors and among the headings.
    std::vector<std::pair<std::size_t, std::size_t>> targets_;
    std::size_t anchors_ = 0;
    std::size_t headings_ = 0;
};

[[nodiscard]] std::string relinked(std::string_view text, const std::vector<Relinking>& changes);

} // namespace parlor::pig_latin
