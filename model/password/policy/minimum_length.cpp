#include "model/password/policy/minimum_length.h"

#include "model/text/grouped_number.h"
#include "model/text/unicode.h"

namespace parlor {

std::optional<int> read_typed_count(std::string_view text) {
    const std::string trimmed = trim_white_space(text);
    return read_grouped_number(trimmed.substr(trimmed.starts_with('+') ? 1 : 0), ",", 999'999'999);
}

} // namespace parlor
