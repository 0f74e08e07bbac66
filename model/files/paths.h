#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// std::filesystem's own narrow conversions use the ANSI code page on Windows.
namespace parlor {

[[nodiscard]] inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string path_to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace parlor
