// Finds what is said in SubStation subtitles (ASS and SSA).

#include "model/pig_latin/markup/pieces.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::pig_latin {
namespace {

/// After {\p1}, and until {\p0}, the text is the outline of a shape.
bool is_drawing_after(std::string_view overrides, bool was_drawing) {
    for (std::size_t tag = 0; (tag = overrides.find("\\p", tag)) != std::string_view::npos;
         tag += 2) {
        if (const char scale = overrides[tag + 2]; scale >= '0' && scale <= '9') {
            was_drawing = scale != '0';
        }
    }
    return was_drawing;
}

/// Braces hold styles and comments, and may stand inside a word. \N, \n and \h are spaces.
void read_dialogue(Range said, Pieces& pieces) {
    const std::string_view text = pieces.source().substr(0, said.end);
    const std::size_t last_closing = said.begin + said.of(text).rfind('}') + 1;
    bool drawing = false;
    pieces.leave(Gap::new_block);
    for (std::size_t position = said.begin;
         (position = text.find_first_of("{\\", position)) < text.size();) {
        const bool braces = text[position] == '{' && position < last_closing;
        const bool space =
            text[position] == '\\' && text.substr(position + 1, 1).find_first_of("Nnh") == 0;
        const std::size_t end = braces ? text.find('}', position) + 1 : position + (space ? 2 : 1);
        if (braces || space) {
            pieces.add({said.begin, position}, drawing ? Piece::code : Piece::text);
            pieces.leave(space ? Gap::space : Gap::none);
            drawing = braces ? is_drawing_after(Range{position, end}.of(text), drawing) : drawing;
            said.begin = end;
        }
        position = end;
    }
    pieces.add(said, drawing ? Piece::code : Piece::text);
}

/// In small letters, from its first visible character.
std::string beginning_of_line(std::string_view line) {
    constexpr std::size_t longest_key = 13;
    return ascii_lower_case(std::string(
        line.substr(std::min(line.find_first_not_of(" \t\r\n"), line.size()), longest_key)));
}

} // namespace

bool is_substation(std::string_view source) {
    const std::string first = beginning_of_line(source);
    return first == "[script info]" || first.starts_with("dialogue:") ||
           first.starts_with("[events]") || source.find("\n[Events]") != std::string_view::npos;
}

void read_substation(Pieces& pieces) {
    const std::string_view source = pieces.source();
    // What is said is the last field, and may itself have commas.
    std::ptrdiff_t commas = 9;
    bool in_events = false;
    for (std::size_t begin = 0; begin < source.size();) {
        const Range line{begin, std::min(source.find_first_of("\r\n", begin), source.size())};
        const std::string key = beginning_of_line(line.of(source));
        if (key.starts_with('[')) {
            in_events = key.starts_with("[events]");
        } else if (in_events && key.starts_with("format:")) {
            commas = std::ranges::count(line.of(source), ',');
        } else if (key.starts_with("dialogue:")) {
            std::size_t field = line.of(source).find(':');
            for (std::ptrdiff_t passed = 0; passed < commas && field != std::string_view::npos;
                 ++passed) {
                field = line.of(source).find(',', field + 1);
            }
            if (field != std::string_view::npos) {
                read_dialogue({line.begin + field + 1, line.end}, pieces);
            }
        }
        begin = line.end + 1;
    }
}

} // namespace parlor::pig_latin
