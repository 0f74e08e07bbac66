#pragma once

#include "model/pig_latin/markup/markup_error.h"

#include <filesystem>
#include <optional>
#include <string_view>

namespace parlor::pig_latin {

/// How to tell a text's prose from the rest of it.
enum class Format { plain, markdown, html, subtitles };

/// By its extension, in any case.
[[nodiscard]] Format format_of(const std::filesystem::path& file);
/// "plain", "markdown", "html" or "subtitles".
[[nodiscard]] std::optional<Format> format_named(std::string_view name);

} // namespace parlor::pig_latin
