#include "model/pig_latin/markup/prose.h"

#include "model/pig_latin/markup/pieces.h"
#include "model/pig_latin/markup/placeholders.h"
#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"
#include "model/text/unicode.h"

namespace parlor::pig_latin {
namespace {

/// In order, with no two that overlap, and with code for all that must stay.
std::vector<Piece> in_order(Pieces& pieces) {
    const auto start = [](const Piece& piece) { return piece.source.begin; };
    std::ranges::stable_sort(pieces.list, {}, start);
    std::ranges::sort(pieces.untranslated, {}, &Range::begin);
    std::vector<Piece> ordered;
    auto untranslated = pieces.untranslated.begin();
    for (Piece piece : pieces.list) {
        while (untranslated != pieces.untranslated.end() && untranslated->end <= start(piece)) {
            ++untranslated;
        }
        if (untranslated != pieces.untranslated.end() && untranslated->begin < piece.source.end) {
            piece.kind = Piece::code;
        }
        const std::size_t last_end = ordered.empty() ? 0 : ordered.back().source.end;
        if (start(piece) >= last_end) {
            // An attribute or a title has come between this piece and the one that it followed.
            piece.gap = piece.follows == last_end ? piece.gap : std::max(piece.gap, Gap::space);
            ordered.push_back(piece);
        }
    }
    return ordered;
}

/// Where `other` may be cut, as `word` is cut at `cut`: beside its apostrophe if that is, or else
/// between two letters, so that Markdown's stars still open and close. Empty if there is no place.
std::optional<std::size_t> like_cut(std::u32string_view word, std::size_t cut,
                                    std::u32string_view other, std::size_t earliest) {
    const auto is_letter = [](char32_t code) {
        return character_at(to_utf8({&code, 1}), 0).is_letter();
    };
    for (const std::size_t before : {0U, 1U}) {
        if (const char32_t beside = word[cut - before]; !is_letter(beside)) {
            const std::size_t place = other.find(beside, earliest - before);
            const bool inside = place != std::u32string_view::npos && place + before < other.size();
            return inside ? std::optional(place + before) : std::nullopt;
        }
    }
    std::optional<std::size_t> nearest;
    for (std::size_t place = earliest; place < other.size() && !(nearest >= cut); ++place) {
        if (is_letter(other[place - 1]) && is_letter(other[place])) {
            nearest = place;
        }
    }
    return nearest;
}

bool is_separator(char byte) {
    return std::string_view("|/\\<>").find(byte) != std::string_view::npos;
}

} // namespace

Prose::Prose(std::string source, Format format) : source_(std::move(source)) {
    if (format == Format::plain) {
        text_ = source_;
        parts_.push_back({{0, text_.size()}, {0, text_.size()}});
        return;
    }
    if (source_.size() > largest_document) {
        throw MarkupError(MarkupError::Cause::too_large);
    }
    Pieces pieces(source_);
    (format == Format::markdown ? read_markdown
     : format == Format::html   ? read_html
     : is_substation(source_)   ? read_substation
                                : read_subtitles)(pieces);
    if (format == Format::markdown) {
        heading_links_ = {source_, std::move(pieces.outline)};
    }

    for (const Piece& piece : in_order(pieces)) {
        const std::string_view bytes = piece.source.of(source_);
        // A capital after markup begins a word of its own: <span>menu</span>Home.
        const bool new_word = character_at(bytes, 0).capital && !text_.empty() &&
                              text_.back() >= 'a' && text_.back() <= 'z';
        const std::string seen = piece.kind == Piece::code ? std::string(2, code_mark)
                                 : piece.kind == Piece::entity
                                     ? pieces.entities.read(bytes).characters
                                     : std::string(bytes);
        const bool beside_separator = piece.gap == Gap::edge_of_link && !text_.empty() &&
                                      (is_separator(text_.back()) || is_separator(seen[0]));
        if (piece.gap == Gap::new_block) {
            text_ += {block_mark, '.', block_mark};
        } else if (piece.gap == Gap::space || new_word || beside_separator) {
            text_ += ' ';
        }
        const std::size_t begin = text_.size();
        text_ += seen;
        parts_.push_back({{begin, text_.size()}, piece.source, piece.kind != Piece::text});
    }
    hide_placeholders(text_, format);

    for (const Range name : pieces.encodings) {
        if (ascii_lower_case(std::string(name.of(source_))) != "utf-8") {
            wrong_encodings_.push_back(name);
        }
    }
    std::ranges::sort(wrong_encodings_, {}, &Range::begin);
}

/// Cut to the word at either end.
std::vector<Prose::Part> Prose::parts_of(Range word) const {
    std::vector<Part> parts;
    for (auto next = std::ranges::partition_point(
             parts_, [&](const Part& earlier) { return earlier.text.end <= word.begin; });
         next != parts_.end() && next->text.begin < word.end; ++next) {
        Part& part = parts.emplace_back(*next);
        part.text = {std::max(word.begin, next->text.begin), std::min(word.end, next->text.end)};
        if (!part.encoded) {
            part.source.begin += part.text.begin - next->text.begin;
            part.source.end -= next->text.end - part.text.end;
        }
    }
    return parts;
}

Range Prose::place_of(Range word) const {
    const std::vector<Part> parts = parts_of(word);
    return {parts.at(0).source.begin, parts.back().source.end};
}

std::string Prose::rewritten(Range word, std::string_view other) const {
    const std::vector<Part> parts = parts_of(word);
    if (parts.size() == 1 && !parts[0].encoded && other != word.of(text_)) {
        return std::string(other);
    }
    constexpr std::size_t most_parts = 100;
    std::string unchanged(place_of(word).of(source_));
    if (other == word.of(text_) || parts.size() > most_parts) {
        return unchanged;
    }
    const std::u32string before = to_code_points(word.of(text_));
    const std::u32string after = to_code_points(other);
    std::string result;
    std::size_t written = 0;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const Range markup{parts[index - 1].source.end, parts[index].source.begin};
        if (markup.begin == markup.end) {
            continue;
        }
        const std::size_t cut =
            count_code_points(Range{word.begin, parts[index].text.begin}.of(text_));
        const std::optional<std::size_t> place = like_cut(before, cut, after, written + 1);
        if (!place) {
            return unchanged;
        }
        result += with_entities(to_utf8(after.substr(written, *place - written)), parts);
        result += markup.of(source_);
        written = *place;
    }
    return result + with_entities(to_utf8(after.substr(written)), parts);
}

/// Writes as an entity each letter that was one in the word that has these parts.
std::string Prose::with_entities(std::string_view letters, const std::vector<Part>& parts) const {
    std::string result;
    while (!letters.empty()) {
        const std::string_view letter = letters.substr(0, character_at(letters, 0).size);
        letters.remove_prefix(letter.size());
        auto model = std::ranges::find_if(
            parts, [&](const Part& part) { return part.encoded && part.text.of(text_) == letter; });
        if (model == parts.end() && letter.size() > 1) {
            model = std::ranges::find_if(parts, [&](const Part& part) {
                return part.encoded && folded(part.text.of(text_)) == folded(letter);
            });
        }
        result += model == parts.end() ? std::string(letter)
                                       : entity_like(model->source.of(source_), letter);
    }
    return result;
}

void Prose::append_between_words(std::string& result, Range part) const {
    for (auto name = std::ranges::lower_bound(wrong_encodings_, part.begin, {}, &Range::begin);
         name != wrong_encodings_.end() && name->end <= part.end; ++name) {
        result.append(Range{part.begin, name->begin}.of(source_)).append("utf-8");
        part.begin = name->end;
    }
    result += part.of(source_);
}

} // namespace parlor::pig_latin
