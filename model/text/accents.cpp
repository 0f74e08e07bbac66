#include "model/text/accents.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace parlor {
namespace {

/// Accents are put in order of this. It is 0 for a character that they must not pass.
int combining_class(char32_t character) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->combining_class;
}

} // namespace

std::u32string with_accents_apart(std::u32string_view text) {
    std::u32string apart;
    for (const char32_t character : text) {
        // No character decomposes into more than four.
        std::array<utf8proc_int32_t, 4> parts{};
        const auto count =
            utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                    std::ssize(parts), UTF8PROC_DECOMPOSE, nullptr);
        apart.append(parts.begin(), parts.begin() + std::max<utf8proc_ssize_t>(count, 0));
    }
    for (auto run = apart.begin(); run != apart.end();) {
        run = std::find_if(run, apart.end(), combining_class);
        const auto end = std::find_if_not(run, apart.end(), combining_class);
        std::ranges::stable_sort(run, end, {}, combining_class);
        run = end;
    }
    return apart;
}

} // namespace parlor
