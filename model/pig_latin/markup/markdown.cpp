// Finds the prose of a Markdown document.
#include "model/pig_latin/markup/format.h"
#include "model/pig_latin/markup/pieces.h"

#include <md4c.h>

#include <exception>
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

/// The size of the ":::warning" or "!!! note" that a line begins with, or 0.
std::size_t size_of_admonition(std::string_view line) {
    if (line.starts_with("!!! ") || line.starts_with("??? ") || line.starts_with("???+ ")) {
        return std::min(line.find_first_of("\"\r\n"), line.size()); // Only a title is in quotes.
    }
    if (!line.starts_with(":::")) {
        return 0;
    }
    return std::min(line.find_first_of(" [{\r\n", line.find_first_not_of(": ")), line.size());
}

/// md4c takes up to 60 bytes for each of these, before it reports any part.
void require_few_marks(std::string_view source) {
    constexpr std::string_view marks = "[]<>*_-+`&|~";
    const auto count = std::ranges::count_if(
        source, [&](char character) { return marks.find(character) != nowhere; });
    if (static_cast<std::size_t>(count) > 4 * most_document_parts) {
        throw MarkupError(MarkupError::Cause::too_many_parts);
    }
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
        require_few_marks(body);
        const int failed = md_parse(body.data(), static_cast<MD_SIZE>(body.size()), &parser, this);
        if (error_) {
            std::rethrow_exception(error_);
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
        try {
            if (!reader.error_) {
                (reader.*method)(type, details...);
            }
        } catch (const std::exception&) { // md4c must return by itself, to free its memory.
            reader.error_ = std::current_exception();
        }
        return reader.error_ ? -1 : 0;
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
        in_heading_ = type == MD_BLOCK_H;
        if (in_heading_) {
            pieces_.outline.headings.push_back({position_});
        }
    }

    void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
        end_paragraph();
        nest(type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI ? -1 : 0);
        in_html_block_ = in_heading_ = false;
    }

    void enter_span(MD_SPANTYPE type, void* /*detail*/) {
        nest(1);
        in_pictures_ += type == MD_SPAN_IMG ? 1 : 0;
        if (type == MD_SPAN_A || type == MD_SPAN_IMG) {
            pieces_.leave(type == MD_SPAN_IMG || after_link_ ? Gap::space : Gap::edge_of_link);
            in_link_ = true;
            link_text_.reset();
        }
    }

    void leave_span(MD_SPANTYPE type, void* detail) {
        nest(-1);
        in_pictures_ -= type == MD_SPAN_IMG ? 1 : 0;
        if (type == MD_SPAN_A) {
            const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
            end_link(link.href, link.title);
            pieces_.add_link(place_in(source_, {link.href.text, link.href.size}).value_or(Range{}));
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
        if (in_heading_ && in_pictures_ == 0 && type != MD_TEXT_HTML) {
            Outline::Heading& heading = pieces_.outline.headings.back();
            heading.place = place->begin;
            heading.text +=
                type == MD_TEXT_ENTITY ? pieces_.entities.read(text).characters : std::string(text);
        }
        after_link_ = false;
        position_ = place->end;
        if (in_link_ && !link_text_) {
            link_text_ = place->begin;
        }
        if (type == MD_TEXT_NORMAL) {
            has_table_rule_ |= text.find_first_not_of("|-: \t") == nowhere &&
                               text.find('|') != nowhere && text.find('-') != nowhere;
            add_text(*place);
        } else if (type == MD_TEXT_ENTITY) {
            pieces_.add_with_entities(*place);
        } else if (type == MD_TEXT_HTML) {
            set_html_aside(*place);
        } else {
            pieces_.add(*place, Piece::code);
        }
    }

    void add_text(Range place) {
        const std::size_t before =
            place.begin == 0 ? nowhere : source_.find_last_not_of(" \t>", place.begin - 1);
        if (before == nowhere || source_[before] == '\n' || source_[before] == '\r') {
            keyword_end_ = place.begin + size_of_admonition(source_.substr(place.begin));
        }
        // md4c drops the backslash of "\(", without which no formula could be told.
        if (place.begin > 0 && source_[place.begin - 1] == '\\' &&
            std::string_view("()[]").find(source_[place.begin]) != nowhere &&
            (pieces_.list.empty() || pieces_.list.back().source.end < place.begin)) {
            --place.begin;
        }
        const std::size_t cut = std::clamp(keyword_end_, place.begin, place.end);
        pieces_.add({place.begin, cut}, Piece::code);
        pieces_.add({cut, place.end});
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

    void nest(int levels) {
        if ((depth_ += levels) > deepest_nesting) {
            throw MarkupError(MarkupError::Cause::too_deep);
        }
    }

    std::string_view source_;
    Pieces& pieces_;
    /// Where the last text ended.
    std::size_t position_ = 0;
    int depth_ = 0;
    std::exception_ptr error_;
    /// Where the keyword of the last admonition ends.
    std::size_t keyword_end_ = 0;
    /// How many pictures the text is in. A heading's name leaves out their descriptions.
    int in_pictures_ = 0;
    bool in_heading_ = false;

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
