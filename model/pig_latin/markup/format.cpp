#include "model/pig_latin/markup/format.h"

#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <map>

namespace parlor::pig_latin {

Format format_of(const std::filesystem::path& file) {
    using enum Format;
    static const std::map<std::string, Format> formats = {
        {".md", markdown},   {".markdown", markdown}, {".mdown", markdown}, {".mkd", markdown},
        {".html", html},     {".htm", html},          {".xhtml", html},     {".srt", subtitles},
        {".vtt", subtitles}, {".ass", subtitles},     {".ssa", subtitles}};
    const auto known = formats.find(ascii_lower_case(path_to_utf8(file.extension())));
    return known == formats.end() ? plain : known->second;
}

std::optional<Format> format_named(std::string_view name) {
    using enum Format;
    static const std::map<std::string_view, Format> formats = {
        {"plain", plain}, {"markdown", markdown}, {"html", html}, {"subtitles", subtitles}};
    const auto known = formats.find(name);
    return known == formats.end() ? std::nullopt : std::optional(known->second);
}

} // namespace parlor::pig_latin
