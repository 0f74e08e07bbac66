#include "model/text/short_text.h"

#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

namespace parlor {

bool SizeLimit::allows(std::string_view utf8) const {
    std::size_t in_text = 0;
    std::size_t in_line = 0;
    for (const char byte : utf8) {
        if (!is_continuation_byte(byte)) {
            in_line = byte == '\n' || byte == '\r' ? 0 : in_line + 1;
            if (++in_text > text || in_line > line) {
                return false;
            }
        }
    }
    return true;
}

std::optional<ShortText> read_short_text(const std::filesystem::path& file, SizeLimit limit) {
    refuse_pipe_or_device(FileAction::read, file);
    TextReader reader{InputFile(file)};
    std::string text;
    for (std::string_view block = reader.read(); !block.empty(); block = reader.read()) {
        if (!limit.allows(text += block)) {
            return std::nullopt;
        }
    }
    return ShortText{std::move(text), reader.notice_about(path_to_utf8(file.filename()))};
}

} // namespace parlor
