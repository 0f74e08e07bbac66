#include "controller/pig_latin/file_requests.h"

#include "controller/pig_latin/words.h"
#include "model/files/paths.h"

namespace parlor::translator {
namespace {

using pig_latin::Direction;
using pig_latin::Format;

FileRequest text_file(FileRequest::Kind kind, std::string title, std::filesystem::path name = {}) {
    // Windows gives a name that has no extension the first of these.
    const std::string own = name.has_extension() ? "*" + path_to_utf8(name.extension()) : "*.txt";
    return {kind, std::move(title), words::text_files,
            own +
                ";*.txt;*.TXT;*.text;*.md;*.markdown;*.html;*.htm;*.HTM;*.xhtml;*.srt;*.SRT;*.vtt",
            std::move(name)};
}

std::filesystem::path extension_for(const std::filesystem::path& origin, Format format) {
    // In the order of Format.
    constexpr std::array usual = {".txt", ".md", ".html", ".srt"};
    const bool is_document = pig_latin::format_of(origin) != Format::plain;
    return is_document ? origin.extension() : usual.at(static_cast<std::size_t>(format));
}

} // namespace

FileRequest request_to_open() {
    return text_file(FileRequest::Kind::open, words::open_title);
}

FileRequest request_to_save_source(const pig_latin::Document& document) {
    const bool back = document.direction() == Direction::to_english;
    std::filesystem::path name = back ? words::pig_latin_file : words::english_file;
    name += extension_for(document.file(), document.format());
    // After a swap the box holds a translation of the file, which must not take its place.
    if (!document.file().empty()) {
        name = document.is_swapped()
                   ? document.file().parent_path() / (document.file().stem().concat("-") += name)
                   : document.file();
    }
    return text_file(FileRequest::Kind::save, words::save_source_title, name);
}

FileRequest request_to_save_result(std::string title, const std::filesystem::path& origin,
                                   Direction direction, Format format) {
    std::filesystem::path name =
        direction == Direction::to_english ? words::english_file : words::pig_latin_file;
    name += extension_for(origin, format);
    if (!origin.empty()) {
        name = origin.parent_path() / (origin.stem().concat("-") += name);
    }
    return text_file(FileRequest::Kind::save, std::move(title), name);
}

} // namespace parlor::translator
