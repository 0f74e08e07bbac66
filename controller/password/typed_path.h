#pragma once

#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <string>

namespace parlor::password {

/// A path from a dialog's box, fit to remember: absolute, and without the quotes that Explorer's
/// "Copy as path" adds. Blank stays empty.
[[nodiscard]] inline std::string tidy_typed_path(const std::string& typed) {
    // A name that is not UTF-8 came from a chooser, and trimming would change its bytes.
    std::string path = is_valid_utf8(typed) ? trim_white_space(typed) : typed;
    if (path.size() >= 2 && path.starts_with('"') && path.ends_with('"')) {
        path = path.substr(1, path.size() - 2);
    }
    std::error_code error;
    const auto whole = std::filesystem::absolute(path_from_utf8(path), error);
    return error || path.empty() ? path : path_to_utf8(whole);
}

} // namespace parlor::password
