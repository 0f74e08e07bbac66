#include "model/text/size_limit.h"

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

} // namespace parlor
