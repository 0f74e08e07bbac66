// Finds the prose of a web page.
#include "model/pig_latin/markup/format.h"
#include "model/pig_latin/markup/html_tree.h"
#include "model/pig_latin/markup/pieces.h"
#include "model/pig_latin/words/characters.h"
#include "model/text/unicode.h"

#include <array>
#include <iterator>
#include <sstream>

namespace parlor::pig_latin {
namespace {

bool is_inline(GumboTag tag) {
    constexpr std::array tags = {
        GUMBO_TAG_A,    GUMBO_TAG_ABBR,  GUMBO_TAG_B,    GUMBO_TAG_BIG,    GUMBO_TAG_CITE,
        GUMBO_TAG_DFN,  GUMBO_TAG_EM,    GUMBO_TAG_FONT, GUMBO_TAG_I,      GUMBO_TAG_MARK,
        GUMBO_TAG_S,    GUMBO_TAG_SMALL, GUMBO_TAG_SPAN, GUMBO_TAG_STRIKE, GUMBO_TAG_STRONG,
        GUMBO_TAG_NOBR, GUMBO_TAG_U,     GUMBO_TAG_WBR};
    return std::ranges::find(tags, tag) != tags.end();
}

/// Code, formulas, and what a browser does not show as text of the page.
bool holds_no_prose(GumboTag tag) {
    constexpr std::array tags = {
        GUMBO_TAG_CODE,    GUMBO_TAG_PRE,      GUMBO_TAG_KBD,      GUMBO_TAG_SAMP,
        GUMBO_TAG_VAR,     GUMBO_TAG_TT,       GUMBO_TAG_LISTING,  GUMBO_TAG_XMP,
        GUMBO_TAG_SCRIPT,  GUMBO_TAG_STYLE,    GUMBO_TAG_MATH,     GUMBO_TAG_IFRAME,
        GUMBO_TAG_NOEMBED, GUMBO_TAG_NOFRAMES, GUMBO_TAG_TEXTAREA, GUMBO_TAG_PLAINTEXT};
    return std::ranges::find(tags, tag) != tags.end();
}

GumboTag element_of(std::string_view tag) {
    tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
    const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
    return name.empty() ? GUMBO_TAG_UNKNOWN
                        : gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
}

std::optional<std::string> value_of(const GumboElement& element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? std::optional(ascii_lower_case(attribute->value)) : std::nullopt;
}

/// Sites mark what must stay with a class, and an icon font draws its pictures from their names.
bool has_class_that_stays(const GumboElement& element) {
    std::istringstream classes(value_of(element, "class").value_or(""));
    return std::any_of(std::istream_iterator<std::string>(classes), {},
                       [](const std::string& name) {
                           return name == "notranslate" || name.starts_with("material-icons") ||
                                  name.starts_with("material-symbols");
                       });
}

/// Beside those that any element may have.
const char* attribute_that_is_shown(const GumboElement& element) {
    switch (element.tag) {
    case GUMBO_TAG_INPUT: {
        const auto type = value_of(element, "type");
        return type == "button" || type == "submit" || type == "reset" ? "value" : nullptr;
    }
    case GUMBO_TAG_OPTGROUP:
    case GUMBO_TAG_OPTION:
    case GUMBO_TAG_TRACK:
        return "label";
    case GUMBO_TAG_META:
        return value_of(element, "name") == "description" ? "content" : nullptr;
    default:
        return nullptr;
    }
}

std::string without_tags(std::string_view html, Entities& entities) {
    std::string text;
    while (!html.empty()) {
        if (html.starts_with('<')) {
            html.remove_prefix(std::min(html.find('>'), html.size() - 1) + 1);
        } else if (const auto entity =
                       html.starts_with('&') ? entities.read(html) : Entities::Entity{};
                   entity.size > 0) {
            text += entity.characters;
            html.remove_prefix(entity.size);
        } else {
            text += html.front();
            html.remove_prefix(1);
        }
    }
    return text;
}

/// The name after `key` in such text as `text/html; charset=latin1` or `encoding="latin1"`.
std::optional<Range> find_encoding(std::string_view page, Range within, std::string_view key) {
    const std::string text = ascii_lower_case(std::string(within.of(page)));
    const std::size_t place = text.find(key);
    const std::size_t begin =
        place == std::string::npos ? place : text.find_first_not_of(" \t=\"'", place + key.size());
    if (begin == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t end = std::min(text.find_first_of(" \t\r\n;\"'?", begin), text.size());
    return Range{within.begin + begin, within.begin + end};
}

class HtmlReader {
public:
    HtmlReader(std::string_view page, Pieces& pieces) : page_(page), pieces_(pieces) {}

    void read_page() {
        const HtmlTree tree(page_);
        // Neither html nor body is nesting.
        read_element(tree.root(), {.depth = -2});
    }

    /// The outermost elements that hold no prose and have both their tags.
    std::vector<Range> untranslated;
    /// Only there are headings named after their text.
    bool in_markdown = false;

private:
    struct Surroundings {
        int depth = 0;
        bool in_code = false;
        bool translate = true;

        [[nodiscard]] bool is_prose() const { return translate && !in_code; }
    };

    void read_element(const GumboNode& node, Surroundings outside) {
        const GumboElement& element = node.v.element;
        const Surroundings inside = enter(element, outside);
        if (element.tag == GUMBO_TAG_META) {
            read_encoding(element);
        }
        if (in_markdown) {
            add_to_outline(node);
        }
        const bool stays = outside.is_prose() && !inside.is_prose();
        const bool in_line = stays || is_inline(element.tag) || element.tag == GUMBO_TAG_BR;
        const Gap edge = element.tag == GUMBO_TAG_A ? Gap::edge_of_link : Gap::none;
        // A style sheet may set elements apart that touch in the source, as in a menu.
        pieces_.leave(!in_line                                        ? Gap::new_block
                      : after_element_ || element.tag == GUMBO_TAG_BR ? Gap::space
                                                                      : edge);
        // The title of a style sheet is its name.
        if (element.attributes.length > 0 && inside.translate && !outside.in_code &&
            element.tag != GUMBO_TAG_LINK && element.tag != GUMBO_TAG_STYLE) {
            for (const char* name : {"alt", "title", "placeholder", "aria-label",
                                     "aria-description", attribute_that_is_shown(element)}) {
                read_attribute(element, name);
            }
        }
        for (const GumboNode* child : children_of(node)) {
            if (child->type == GUMBO_NODE_ELEMENT || child->type == GUMBO_NODE_TEMPLATE) {
                read_element(*child, inside);
            } else if (child->type == GUMBO_NODE_TEXT && inside.is_prose()) {
                read_text(place_of(child->v.text.original_text));
            } else if (child->type != GUMBO_NODE_COMMENT) {
                pieces_.leave(Gap::space);
            }
        }
        if (stays) {
            leave_alone(element);
        }
        pieces_.leave(in_line ? edge : Gap::new_block);
        after_element_ = element.tag != GUMBO_TAG_WBR;
    }

    void add_to_outline(const GumboNode& node) {
        const GumboElement& element = node.v.element;
        if (element.tag == GUMBO_TAG_A) {
            pieces_.add_link(place_of_value(element, "href"));
        } else if (element.tag >= GUMBO_TAG_H1 && element.tag <= GUMBO_TAG_H6) {
            // md4c 0.4 takes <h2> for an inline tag, and so keeps its text out of the tree.
            constexpr std::size_t longest = 1'000;
            const std::size_t start = place_of(element.original_tag).end;
            const Range inside{start, std::max(start, place_of(element.original_end_tag).begin)};
            pieces_.outline.headings.push_back(
                {start,
                 without_tags(inside.of(pieces_.source()).substr(0, longest), pieces_.entities)});
        }
    }

    static Surroundings enter(const GumboElement& element, Surroundings inside) {
        if (++inside.depth > deepest_nesting) {
            throw MarkupError(MarkupError::Cause::too_deep);
        }
        inside.in_code |= holds_no_prose(element.tag);
        const std::optional<std::string> translate = value_of(element, "translate");
        if (translate == "no" || translate == "yes" || translate == "") {
            inside.translate = translate != "no";
        } else if (element.attributes.length > 0 && has_class_that_stays(element)) {
            inside.translate = false;
        }
        return inside;
    }

    void leave_alone(const GumboElement& element) {
        const Range start_tag = place_of(element.original_tag);
        const Range end_tag = place_of(element.original_end_tag);
        if (end_tag.end > start_tag.end && start_tag.end > 0) {
            untranslated.push_back({start_tag.end, end_tag.begin});
            pieces_.add(end_tag, Piece::code);
        } else {
            pieces_.leave(Gap::space);
        }
    }

    /// Gumbo joins the texts on either side of a tag that it ignores, and their range includes it.
    void read_text(Range range) {
        after_element_ = false;
        const std::string_view text = page_.substr(0, range.end);
        constexpr std::array stops = {'<', not_html};
        for (std::size_t position = range.begin;
             (position = text.find_first_of(stops.data(), position, stops.size())) < text.size();) {
            const std::size_t end = text[position] == '<'
                                        ? end_of_tag(text, position)
                                        : text.find_first_not_of(not_html, position);
            if (end == position) {
                ++position;
                continue;
            }
            pieces_.add_with_entities({range.begin, position});
            pieces_.leave(text[position] == '<' ? Gap::none : Gap::space);
            position = range.begin = std::min(end, text.size());
        }
        pieces_.add_with_entities(range);
    }

    /// `begin` if the bracket there opens no tag.
    static std::size_t end_of_tag(std::string_view text, std::size_t begin) {
        const Character first = character_at(text, begin + 1);
        if (!(first.is_letter() && first.size == 1) && first.code != '/' && first.code != '!') {
            return begin;
        }
        std::size_t position = text.find_first_of("=>", begin);
        while (position < text.size() && text[position] == '=') {
            position = text.find_first_not_of(" \t\r\n", position + 1);
            if (position < text.size() && (text[position] == '"' || text[position] == '\'')) {
                position = text.find(text[position], position + 1);
            }
            position = text.find_first_of("=>", position);
        }
        return position < text.size() ? position + 1 : text.size();
    }

    void read_attribute(const GumboElement& element, const char* name) {
        if (const Range value = name != nullptr ? place_of_value(element, name) : Range{};
            value.end > value.begin) {
            pieces_.leave(Gap::new_block);
            pieces_.add_with_entities(value);
            pieces_.leave(Gap::new_block);
        }
    }

    void read_encoding(const GumboElement& meta) {
        std::optional<Range> name = find_encoding(page_, place_of_value(meta, "charset"), "");
        if (!name && value_of(meta, "http-equiv") == "content-type") {
            name = find_encoding(page_, place_of_value(meta, "content"), "charset");
        }
        if (name) {
            pieces_.encodings.push_back(*name);
        }
    }

    /// Without its quotes.
    [[nodiscard]] Range place_of_value(const GumboElement& element, const char* name) const {
        const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
        // For an attribute with no value, Gumbo gives the place of its name.
        if (attribute == nullptr || *attribute->value == '\0') {
            return {};
        }
        const Range value = place_of(attribute->original_value);
        const std::string_view text = value.of(page_);
        const bool quoted = text.size() >= 2 && (text.front() == '"' || text.front() == '\'');
        return quoted ? Range{value.begin + 1, value.end - 1} : value;
    }

    /// Empty for what the parser has made up.
    [[nodiscard]] Range place_of(GumboStringPiece original) const {
        return place_in(page_, {original.data, original.length}).value_or(Range{});
    }

    std::string_view page_;
    Pieces& pieces_;
    bool after_element_ = false;
};

} // namespace

void read_html(Pieces& pieces) {
    const std::string_view page = pieces.source();
    if (page.starts_with("<?xml")) {
        const Range declaration{0, std::min(page.find('>'), page.size())};
        if (const std::optional<Range> name = find_encoding(page, declaration, "encoding")) {
            pieces.encodings.push_back(*name);
        }
    }
    HtmlReader(page, pieces).read_page();
}

void read_html_in_markdown(std::string_view html, Pieces& pieces) {
    HtmlReader reader(html, pieces);
    reader.in_markdown = true;
    pieces.leave(Gap::new_block);
    reader.read_page();
    pieces.untranslated.insert(pieces.untranslated.end(), reader.untranslated.begin(),
                               reader.untranslated.end());
    pieces.encodings.clear();
}

bool is_inline_tag(std::string_view tag) {
    return is_inline(element_of(tag));
}

bool is_known_tag(std::string_view tag) {
    return element_of(tag) != GUMBO_TAG_UNKNOWN;
}

} // namespace parlor::pig_latin
