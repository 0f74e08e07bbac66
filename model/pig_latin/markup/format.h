#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace parlor::pig_latin {

/// How to tell a text's prose from the rest of it.
enum class Format { plain, markdown, html, subtitles };

/// In bytes. Any format but plain text is read whole.
inline constexpr std::size_t largest_document = 16'000'000;
/// Of elements, lists and quotations inside one another. Browsers stop at the same depth.
inline constexpr int deepest_nesting = 512;

/// Why a document is refused, worded to follow its name: "it is nested more than 512 deep".
class MarkupError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    [[nodiscard]] static MarkupError too_large();
    [[nodiscard]] static MarkupError too_deep();
};

/// By its extension, in any case.
[[nodiscard]] Format format_of(const std::filesystem::path& file);
/// "plain", "markdown", "html" or "subtitles".
[[nodiscard]] std::optional<Format> format_named(std::string_view name);

} // namespace parlor::pig_latin
