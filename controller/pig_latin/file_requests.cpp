#include "controller/pig_latin/file_requests.h"

#include "controller/pig_latin/words.h"
#include "model/files/paths.h"

namespace parlor::pig_latin {
namespace {

FileRequest text_file(FileRequest::Kind kind, std::string title, std::filesystem::path name = {}) {
    // Windows gives a name that has no extension the first of these.
    const std::string own = name.has_extension() ? "*" + path_to_utf8(name.extension()) : "*.txt";
    return {kind, std::move(title), words::text_files,
            own + ";*.txt;*.TXT;*.text;*.md;*.markdown;*.html;*.htm;*.HTM;*.xhtml;*.srt;*.SRT;*."
                  "vtt;*.ass;*.ssa",
            std::move(name)};
}

std::filesystem::path usual_extension(Format format) {
    switch (format) {
    case Format::plain:
        break;
    case Format::markdown:
        return ".md";
    case Format::html:
        return ".html";
    case Format::subtitles:
        return ".srt";
    }
    return ".txt";
}

/// "notes-pig-latin.md", beside "notes.md".
std::filesystem::path name_beside(const std::filesystem::path& origin, Text language,
                                  Format format) {
    std::filesystem::path name = path_from_utf8(language());
    name += format_of(origin) != Format::plain ? origin.extension() : usual_extension(format);
    return origin.empty() ? name : origin.parent_path() / (origin.stem().concat("-") += name);
}

} // namespace

FileRequest request_to_open() {
    return text_file(FileRequest::Kind::open, words::open_title);
}

FileRequest request_to_save_source(const Draft& draft) {
    const Origin& origin = *draft.origin;
    const bool back = draft.direction == Direction::to_english;
    // After a swap the box holds a translation of the file, which must not take its place.
    return text_file(FileRequest::Kind::save, words::save_source_title,
                     origin.file.empty() || origin.swapped
                         ? name_beside(origin.file,
                                       back ? words::pig_latin_file : words::english_file,
                                       draft.format)
                         : origin.file);
}

FileRequest request_to_save_result(std::string title, const std::filesystem::path& origin,
                                   Direction direction, Format format) {
    const bool back = direction == Direction::to_english;
    return text_file(
        FileRequest::Kind::save, std::move(title),
        name_beside(origin, back ? words::english_file : words::pig_latin_file, format));
}

} // namespace parlor::pig_latin
