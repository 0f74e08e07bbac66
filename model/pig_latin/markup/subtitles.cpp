// Finds what is said in SubRip (SRT) and WebVTT subtitles.
#include "model/pig_latin/markup/pieces.h"
#include "model/pig_latin/words/characters.h"

namespace parlor::pig_latin {
namespace {

bool is_timing(std::string_view line) {
    const std::size_t arrow = line.find("-->");
    return arrow != std::string_view::npos && line.find(':') < arrow &&
           line.find_first_not_of("0123456789:.,- \t") >= arrow;
}

/// The size of the tag, {\override}, \N or >> (a new speaker) that `text` begins with, or 0.
std::size_t size_of_instruction(std::string_view text) {
    if (text.size() < 2) {
        return 0;
    }
    if (text[0] == '\\') {
        return text[1] == 'N' || text[1] == 'n' || text[1] == 'h' ? 2 : 0;
    }
    if (text.starts_with(">>") || text.starts_with("<<")) {
        return 2;
    }
    // A tag that begins with a digit is a time, which "<3" is not.
    const std::size_t after_time = text.find_first_not_of("0123456789:.", 1);
    const bool named = after_time == 1 && (text[1] == '/' || is_ascii_alphanumeric(text[1]));
    const bool timed = after_time > 1 && after_time < text.size() && text[after_time] == '>';
    const bool tag = text[0] == '<' && (named || timed);
    if (!tag && !text.starts_with("{\\")) {
        return 0;
    }
    const std::size_t end = text.find_first_of(tag ? "<>" : "{}", 1);
    return end != std::string_view::npos && text[end] != text[0] ? end + 1 : 0;
}

void read_spoken_line(Range line, Pieces& pieces) {
    const std::string_view text = pieces.source().substr(0, line.end);
    for (std::size_t position = line.begin;
         (position = text.find_first_of("<>{\\", position)) < text.size();) {
        const std::string_view rest = text.substr(position);
        const std::size_t size = size_of_instruction(rest);
        if (size > 0) {
            pieces.add_with_entities({line.begin, position});
            pieces.leave(rest[0] == '<' && is_inline_tag(rest) ? Gap::none : Gap::space);
            line.begin = position + size;
        }
        position += std::max<std::size_t>(size, 1);
    }
    pieces.add_with_entities(line);
    pieces.leave(Gap::space);
}

} // namespace

void read_subtitles(Pieces& pieces) {
    const std::string_view source = pieces.source();
    // Between WebVTT's cues stand names, notes and styles. Between SubRip's stand only numbers.
    const std::size_t first = std::min(source.find_first_not_of(" \t\r\n"), source.size());
    const bool web = source.substr(first).starts_with("WEBVTT");
    bool spoken = !web;
    for (std::size_t begin = 0; begin < source.size();) {
        const Range line{begin, std::min(source.find_first_of("\r\n", begin), source.size())};
        if (is_timing(line.of(source))) {
            spoken = true;
            pieces.leave(Gap::new_block);
        } else if (web && line.begin == line.end) {
            spoken = false;
        } else if (spoken) {
            read_spoken_line(line, pieces);
        }
        begin = line.end + (source.substr(line.end).starts_with("\r\n") ? 2 : 1);
    }
}

} // namespace parlor::pig_latin
