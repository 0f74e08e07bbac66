#include "model/text/short_text.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

namespace parlor {

std::optional<ShortText> read_short_text(const std::filesystem::path& file, std::size_t most) {
    if (std::error_code ignored; std::filesystem::is_other(file, ignored)) {
        throw FileError("read", path_to_utf8(file), "it is a device or a pipe, not a text file");
    }
    TextReader reader{InputFile(file)};
    std::string text;
    for (std::string_view block = reader.read(); !block.empty(); block = reader.read()) {
        if (count_code_points(text += block) > most) {
            return std::nullopt;
        }
    }
    return ShortText{std::move(text), reader.notice()};
}

} // namespace parlor
