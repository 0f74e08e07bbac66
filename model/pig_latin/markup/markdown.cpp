// Finds the prose of a Markdown document.
#include "model/pig_latin/markup/format.h"
#include "model/pig_latin/markup/pieces.h"

#include <md4c.h>

#include <locale>
#include <new>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Takes a line from `text`, and returns it without the white space at its end.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// YAML between lines of dashes, or TOML between lines of plus signs.
std::size_t size_of_front_matter(std::string_view source) {
    std::string_view rest = source;
    const std::string_view fence = take_line(rest);
    if (fence != "---" && fence != "+++") {
        return 0;
    }
    // After a blank line, only a key shows that the dashes were no mere rule.
    bool blank = false;
    for (bool begun = false; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (line == fence || line == "...") {
            return source.size() - rest.size();
        }
        if (blank && !begun && !line.empty() && line.find_first_of(":=") == nowhere) {
            break;
        }
        (line.empty() ? blank : begun) = true;
    }
    return 0;
}

class MarkdownReader {
public:
    explicit MarkdownReader(Pieces& pieces) : source_(pieces.source()), pieces_(pieces) {}

    void read_document() {
        const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
                               .enter_block = callback<&MarkdownReader::enter_block>,
                               .leave_block = callback<&MarkdownReader::leave_block>,
                               .enter_span = callback<&MarkdownReader::enter_span>,
                               .leave_span = callback<&MarkdownReader::leave_span>,
                               .text = callback<&MarkdownReader::text>};
        const std::string_view body = source_.substr(size_of_front_matter(source_));
        const int failed = md_parse(body.data(), static_cast<MD_SIZE>(body.size()), &parser, this);
        if (too_deep_) {
            throw MarkupError(MarkupError::Cause::too_deep);
        }
        if (failed != 0) {
            throw std::bad_alloc();
        }
        if (!html_.empty()) {
            read_html_in_markdown(html_, pieces_);
        }
    }

private:
    /// Turns a method into what md4c calls, whose last argument is the reader.
    template <auto method, typename Type, typename... Details>
    static int call(MarkdownReader& reader, Type type, Details... details) {
        if (!reader.too_deep_) {
            (reader.*method)(type, details...);
        }
        return reader.too_deep_ ? -1 : 0;
    }
    template <auto method, typename Type>
    static int callback(Type type, void* detail, void* reader) {
        return call<method>(*static_cast<MarkdownReader*>(reader), type, detail);
    }
    template <auto method>
    static int callback(MD_TEXTTYPE type, const char* text, MD_SIZE size, void* reader) {
        return call<method>(*static_cast<MarkdownReader*>(reader), type,
                            std::string_view(text, size));
    }

    void enter_block(MD_BLOCKTYPE type, void* /*detail*/) {
        end_paragraph();
        nest(type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI ? 1 : 0);
        in_html_block_ = type == MD_BLOCK_HTML;
    }

    void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
        end_paragraph();
        nest(type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI ? -1 : 0);
        in_html_block_ = false;
    }

    void enter_span(MD_SPANTYPE type, void* /*detail*/) {
        nest(1);
        if (type == MD_SPAN_A || type == MD_SPAN_IMG) {
            pieces_.leave(type == MD_SPAN_IMG || after_link_ ? Gap::space : Gap::edge_of_link);
            in_link_ = true;
            link_text_.reset();
        }
    }

    void leave_span(MD_SPANTYPE type, void* detail) {
        nest(-1);
        if (type == MD_SPAN_A) {
            const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
            end_link(link.href, link.title);
            pieces_.leave(Gap::edge_of_link);
        } else if (type == MD_SPAN_IMG) {
            const auto& image = *static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
            end_link(image.src, image.title);
            pieces_.leave(Gap::space);
        }
    }

    void text(MD_TEXTTYPE type, std::string_view text) {
        const std::optional<Range> place = place_in(source_, text);
        if (!place) {
            // A line end, whose text md4c does not take from the source.
            pieces_.leave(Gap::space);
            return;
        }
        after_link_ = false;
        position_ = place->end;
        if (in_link_ && !link_text_) {
            link_text_ = place->begin;
        }
        if (type == MD_TEXT_NORMAL) {
            has_table_rule_ |= text.find_first_not_of("|-: \t") == nowhere &&
                               text.find('|') != nowhere && text.find('-') != nowhere;
            pieces_.add(*place);
        } else if (type == MD_TEXT_ENTITY) {
            pieces_.add_with_entities(*place);
        } else if (type == MD_TEXT_HTML) {
            set_html_aside(*place);
        } else {
            pieces_.add(*place, Piece::code);
        }
    }

    void set_html_aside(Range place) {
        const std::string_view html = place.of(source_);
        const bool in_word = html.starts_with('<') && is_inline_tag(html);
        pieces_.leave(in_word ? Gap::none : Gap::space);
        // A <name> in a sentence is never closed, and would hold all that follows it.
        const bool mere_name = html.starts_with('<') && html.ends_with('>') && html[1] != '/' &&
                               html.find_first_of("=!") == nowhere && !is_known_tag(html);
        if (in_html_block_ || !mere_name) {
            html_.resize(source_.size(), not_html);
            html_.replace(place.begin, html.size(), html);
        }
    }

    void end_link(const MD_ATTRIBUTE& address, const MD_ATTRIBUTE& title) {
        // Only the innermost link can have its text for a label.
        if (link_text_ && !has_own_text({address.text, address.size})) {
            pieces_.untranslated.push_back({*link_text_, position_});
        }
        in_link_ = false;
        link_text_.reset();
        after_link_ = true;
        if (const std::optional<Range> place = find_title({title.text, title.size})) {
            titles_.push_back(*place);
        }
    }

    /// False for [label], [label][] and <address>, whose text is what finds their target.
    [[nodiscard]] bool has_own_text(std::string_view address) const {
        const std::size_t bracket = source_.find_first_not_of("*_~`\\ \t\r\n>", position_);
        if (bracket == nowhere || source_[bracket] != ']') {
            return false;
        }
        const std::string_view rest = source_.substr(bracket + 1);
        if (rest.starts_with('(')) {
            const std::optional<Range> place = place_in(source_, address);
            return !place || place->begin == source_.find_first_not_of("(< \t\r\n>", bracket + 1);
        }
        return rest.starts_with('[') && !rest.starts_with("[]");
    }

    /// md4c copies a title that has an entity or an escape, so then it is looked for after its
    /// link.
    [[nodiscard]] std::optional<Range> find_title(std::string_view title) const {
        if (title.empty()) {
            return std::nullopt;
        }
        if (const std::optional<Range> place = place_in(source_, title)) {
            return place;
        }
        constexpr std::size_t longest_address = 500;
        const std::string_view after =
            source_.substr(position_, longest_address + 2 * title.size());
        const std::size_t address = after.find("](");
        const std::size_t quote =
            after.find_first_of("\"'(", after.find_first_of(" \t\r\n", address));
        if (quote == nowhere) {
            return std::nullopt;
        }
        std::size_t end = quote + 1;
        for (const char byte : title) {
            end += after.substr(end).starts_with(std::string{'\\', byte}) ? 1 : 0;
            if (!after.substr(end).starts_with(byte)) {
                return std::nullopt;
            }
            ++end;
        }
        return Range{position_ + quote + 1, position_ + end};
    }

    void end_paragraph() {
        if (has_table_rule_) {
            split_cells();
        }
        for (const Range title : titles_) {
            pieces_.leave(Gap::new_block);
            add_title(title);
        }
        titles_.clear();
        pieces_.leave(Gap::new_block);
        paragraph_start_ = pieces_.list.size();
        has_table_rule_ = false;
    }

    /// The backslash of an escape is no part of a word.
    void add_title(Range title) {
        for (std::size_t place = title.begin; place + 1 < title.end; ++place) {
            if (source_[place] == '\\' &&
                std::ispunct(source_[place + 1], std::locale::classic())) {
                pieces_.add_with_entities({title.begin, place});
                title.begin = ++place;
            }
        }
        pieces_.add_with_entities(title);
    }

    /// GitHub takes more for a table than md4c does: a rule of single dashes, and a table that
    /// interrupts a paragraph.
    void split_cells() {
        const auto start = pieces_.list.begin() + static_cast<std::ptrdiff_t>(paragraph_start_);
        const std::vector<Piece> paragraph(start, pieces_.list.end());
        pieces_.list.resize(paragraph_start_);
        for (Piece piece : paragraph) {
            pieces_.leave(piece.gap);
            for (std::size_t bar = 0; piece.kind == Piece::text &&
                                      (bar = piece.source.of(source_).find('|')) != nowhere;) {
                pieces_.add({piece.source.begin, piece.source.begin + bar});
                pieces_.leave(Gap::new_block);
                piece.source.begin += bar + 1;
            }
            pieces_.add(piece.source, piece.kind);
        }
    }

    void nest(int levels) { too_deep_ = (depth_ += levels) > deepest_nesting; }

    std::string_view source_;
    Pieces& pieces_;
    /// Where the last text ended.
    std::size_t position_ = 0;
    int depth_ = 0;
    bool too_deep_ = false;

    /// The source with only its HTML, for Gumbo to read.
    std::string html_;
    bool in_html_block_ = false;

    std::optional<std::size_t> link_text_;
    bool in_link_ = false;
    bool after_link_ = false;

    std::size_t paragraph_start_ = 0;
    bool has_table_rule_ = false;
    std::vector<Range> titles_;
};

} // namespace

void read_markdown(Pieces& pieces) {
    MarkdownReader(pieces).read_document();
}

} // namespace parlor::pig_latin
