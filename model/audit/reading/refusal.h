#pragma once

#include <stdexcept>
#include <string_view>

namespace parlor::audit {

/// Why an export is not read, worded to follow its name. It becomes a FileError.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws if `bytes` begin as a vault or an archive does.
void refuse_binary_formats(std::string_view bytes, std::string_view name);
/// For a text in which no header was found.
[[noreturn]] void refuse_unknown_text(std::string_view text);
[[noreturn]] void refuse_enpass();

} // namespace parlor::audit
