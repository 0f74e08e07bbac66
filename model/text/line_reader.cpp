#include "model/text/line_reader.h"

#include "model/text/unicode.h"

namespace parlor {

std::optional<std::string> LineReader::read() {
    std::string line;
    bool full = false;
    while (!unread_.empty() || !(unread_ = text_.read()).empty()) {
        const char byte = unread_.front();
        unread_.remove_prefix(1);
        const bool completes_crlf = byte == '\n' && after_carriage_return_;
        after_carriage_return_ = byte == '\r';
        if (completes_crlf) {
            continue;
        }
        if (byte == '\n' || byte == '\r') {
            return line;
        }
        full = full || (line.size() >= longest_ && !is_continuation_byte(byte));
        if (!full) {
            line += byte;
        }
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

} // namespace parlor
