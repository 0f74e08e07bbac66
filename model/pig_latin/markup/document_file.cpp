#include "model/pig_latin/markup/document_file.h"

#include "model/pig_latin/markup/pieces.h"
#include "model/text/text_decoder.h"
#include "model/text/unicode.h"

#include <array>

namespace parlor::pig_latin {
namespace {

/// Empty if the page declares none, or one that browsers take for UTF-8 or Windows-1252.
std::string foreign_encoding_of(std::string_view page) {
    constexpr std::size_t head_size = 16 * 1024;
    const std::string head = to_utf8(to_code_points(page.substr(0, head_size)));
    Pieces pieces(head);
    read_html(pieces);
    const std::string name =
        pieces.encodings.empty() ? "" : ascii_lower_case(std::string(pieces.encodings[0].of(head)));
    constexpr std::array usual = {"utf-8",  "utf8",     "utf-16", "iso-8859-1",
                                  "latin1", "us-ascii", "ascii",  "windows-1252"};
    return std::ranges::find(usual, name) == usual.end() ? name : "";
}

DocumentText decode_document(const std::string& bytes, Format format) {
    if (format == Format::html && !is_valid_utf8(bytes)) {
        if (const std::string encoding = foreign_encoding_of(bytes); !encoding.empty()) {
            std::optional<std::string> text = convert_from(encoding, bytes);
            if (!text) {
                throw MarkupError(MarkupError::Cause::not_as_declared, encoding);
            }
            return {std::move(*text), {encoding}};
        }
    }
    DocumentText document{.encoding = encoding_marked_in(bytes)};
    TextDecoder decoder;
    decoder.decode(bytes, document.text);
    decoder.finish(document.text);
    if (decoder.assumes_windows_1252()) {
        document.encoding = {.name = "windows-1252", .assumed = true};
    }
    return document;
}

} // namespace

DocumentText read_document(InputFile file, Format format) {
    try {
        if (file.size() > largest_document) {
            throw MarkupError(MarkupError::Cause::too_large);
        }
        return decode_document(file.read_all(largest_document), format);
    } catch (const MarkupError& error) {
        throw DocumentError(DocumentError::Stage::reading, file.name(), error);
    } catch (const TextError& error) {
        throw FileError(FileAction::read, file.name(), error.fault);
    }
}

} // namespace parlor::pig_latin
