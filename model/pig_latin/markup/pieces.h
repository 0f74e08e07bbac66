#pragma once

#include "model/pig_latin/markup/entities.h"
#include "model/pig_latin/markup/outline.h"
#include "model/pig_latin/words/word_finder.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// What lies between a piece and the one before it, as a reader of the rendered document sees it.
/// The edge of a link parts its text from a separator, as in Home|About, but not from a letter.
enum class Gap : std::uint8_t { none, edge_of_link, space, new_block };

/// Some bytes of a document that a reader sees.
struct Piece {
    enum Kind : std::uint8_t { text, entity, code };

    Range source;
    /// The end of the piece that `gap` was measured from.
    std::size_t follows = 0;
    Gap gap = Gap::new_block;
    Kind kind = text;
};

/// What the reader of a format finds in a document. Pieces may come in any order.
class Pieces {
public:
    explicit Pieces(std::string_view source) : source_(source) {}

    void add(Range range, Piece::Kind kind = Piece::text);
    /// Text in which an ampersand may begin an entity.
    void add_with_entities(Range range);
    /// Notes a link's address, if it leads to a place in this document.
    void add_link(Range address);
    /// The next piece is at least this far from the last.
    void leave(Gap gap) { gap_ = std::max(gap_, gap); }

    [[nodiscard]] std::string_view source() const { return source_; }

    std::vector<Piece> list;
    /// Parts that must stay, whatever pieces are in them.
    std::vector<Range> untranslated;
    /// Where the document names its encoding.
    std::vector<Range> encodings;
    Outline outline;
    Entities entities;

private:
    std::string_view source_;
    Gap gap_ = Gap::new_block;
};

/// Empty unless `part` points into `whole`.
[[nodiscard]] std::optional<Range> place_in(std::string_view whole, std::string_view part);

/// The readers. Those with a parser throw a MarkupError at a document that is past a limit.
void read_markdown(Pieces& pieces);
void read_html(Pieces& pieces);
void read_subtitles(Pieces& pieces);
void read_substation(Pieces& pieces);
[[nodiscard]] bool is_substation(std::string_view source);

/// Reads the HTML in a Markdown document. `html` is the source with every other byte a `not_html`.
void read_html_in_markdown(std::string_view html, Pieces& pieces);
inline constexpr char not_html = '\f';

/// Whether a tag, such as "<b>" or "</span>", may stand inside a word.
[[nodiscard]] bool is_inline_tag(std::string_view tag);
/// Whether HTML has such an element.
[[nodiscard]] bool is_known_tag(std::string_view tag);

} // namespace parlor::pig_latin
