#include "model/storage/settings_file.h"

#include "model/text/unicode.h"

#include <wx/convauto.h>
#include <wx/fileconf.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include <algorithm>
#include <map>
#include <set>

namespace parlor {
namespace {

/// Notepad may have saved the file with a byte-order mark, or as UTF-16. A damaged file stays as it
/// is, and is never taken for Windows-1252: that would garble the names on its sound lines.
std::string as_utf8(std::string_view bytes) {
    const wxConvAuto converter(wxFONTENCODING_MAX);
    const wxString text(bytes.data(), converter, bytes.size());
    if (text.empty() || converter.IsUTF8()) {
        return std::string(bytes.substr(converter.GetBOM() == wxBOM_UTF8 ? 3 : 0));
    }
    const std::string utf8 = text.utf8_string();
    return utf8.empty() ? std::string(bytes) : utf8;
}

/// The name of a key or a group without its escapes; empty if wxFileConfig could not have
/// written it.
std::string unescaped_name(std::string_view written) {
    std::string name;
    bool escaped = false;
    for (const char byte : written) {
        const bool special = std::string_view("=[]!\"").find(byte) != std::string_view::npos;
        if (static_cast<unsigned char>(byte) < ' ' || byte == '/' || (special && !escaped)) {
            return {};
        }
        escaped = byte == '\\' && !escaped;
        if (!escaped) {
            name += byte;
        }
    }
    const bool sound = !escaped && name != "." && name != ".." && !name.starts_with('!') &&
                       name == trim_white_space(name) && name.find("\uFFFD") == std::string::npos;
    return sound ? name : std::string();
}

/// The path in a "[game/classic]" line, ending in a slash.
std::optional<std::string> group_of(std::string_view header) {
    constexpr std::ptrdiff_t deepest = 32;
    // Every key of the group holds a copy of the path.
    constexpr std::size_t longest = 1024;
    if (!header.ends_with(']') || header.size() > longest ||
        std::ranges::count(header, '/') >= deepest) {
        return std::nullopt;
    }
    std::string path;
    for (std::size_t start = 1; start < header.size();) {
        const std::size_t end = std::min(header.find('/', start), header.size() - 1);
        const std::string name = unescaped_name(header.substr(start, end - start));
        if (name.empty()) {
            return std::nullopt;
        }
        path += name + "/";
        start = end + 1;
    }
    return path;
}

/// wxFileConfig reads nothing of a file with one bad byte, and files the keys that follow a broken
/// heading under the heading before it. So it is given only the lines that are sound.
class SoundLines {
public:
    void add(const std::string& line) {
        const std::string trimmed = trim_white_space(line);
        if (trimmed.empty() || trimmed.starts_with(';') || trimmed.starts_with('#')) {
            return;
        }
        if (trimmed.starts_with('[')) {
            group_ = group_of(trimmed);
            if (group_) {
                // A heading that comes twice trips an assertion in wxFileConfig.
                sections_.try_emplace(ascii_lower_case(*group_), trimmed + "\n");
            } else {
                dropped_any_ = true;
            }
            return;
        }
        const std::size_t equals = line.find('=');
        const std::string key = trim_white_space(line.substr(0, equals));
        const std::string name = unescaped_name(key);
        const bool sound = equals != std::string::npos && group_ && !name.empty() &&
                           keys_.insert(ascii_lower_case(*group_ + name)).second;
        if (sound) {
            sections_[ascii_lower_case(*group_)] +=
                key + line.substr(equals, line.find_last_not_of(" \t") + 1 - equals) + "\n";
        } else {
            dropped_any_ = true;
        }
    }

    [[nodiscard]] std::string text() const {
        std::string all;
        for (const auto& [group, lines] : sections_) {
            all += lines;
        }
        return all;
    }
    [[nodiscard]] bool dropped_any() const { return dropped_any_; }

private:
    std::optional<std::string> group_ = "";
    std::set<std::string> keys_;
    std::map<std::string, std::string> sections_;
    bool dropped_any_ = false;
};

/// wxFileConfig over text in memory. It never touches the disk: its own Flush is not atomic.
class TextConfig : private wxMemoryInputStream, public wxFileConfig {
public:
    explicit TextConfig(std::string_view text)
        : wxMemoryInputStream(text.data(), text.size()),
          wxFileConfig(static_cast<wxMemoryInputStream&>(*this), wxConvUTF8) {
        SetExpandEnvVars(false);
    }
};

void collect_group(wxFileConfig& config, const wxString& path, SettingsFile& file) {
    config.SetPath("/" + path);
    wxString name;
    long cursor = 0;
    for (bool more = config.GetFirstEntry(name, cursor); more;
         more = config.GetNextEntry(name, cursor)) {
        const std::string spelling = (path + name).utf8_string();
        file.spellings[ascii_lower_case(spelling)] = spelling;
        file.settings.set_text(ascii_lower_case(spelling), config.Read(name).utf8_string());
    }
    std::vector<wxString> groups;
    for (bool more = config.GetFirstGroup(name, cursor); more;
         more = config.GetNextGroup(name, cursor)) {
        groups.push_back(name);
    }
    for (const wxString& group : groups) {
        collect_group(config, path + group + "/", file);
    }
}

/// Spaces that an editor leaves at the end of a line are ignored, so a value that really ends in
/// one needs quotes. wxFileConfig reads those, but writes them only for a space at the start.
std::string with_final_space_quoted(std::string_view line) {
    if (!line.ends_with(' ')) {
        return std::string(line);
    }
    const std::size_t value = line.find('=') + 1;
    std::string quoted = std::string(line.substr(0, value)) + '"';
    for (const char byte : line.substr(value)) {
        quoted.append(byte == '"' ? 1 : 0, '\\') += byte;
    }
    return quoted + '"';
}

} // namespace

SettingsFile parse_settings(std::string_view bytes) {
    const std::string raw = as_utf8(bytes);
    const std::string text = to_utf8(to_code_points(raw));
    // A power cut leaves runs of zero bytes; what stands between them may still be whole.
    constexpr std::string_view line_ends("\r\n\0", 3);
    SoundLines lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(line_ends, start), text.size());
        lines.add(text.substr(start, end - start));
        start = end + 1;
    }

    SettingsFile file;
    file.damaged = lines.dropped_any() || text != raw || text.find('\0') != std::string::npos;
    const wxLogNull no_message_boxes;
    TextConfig config(lines.text());
    collect_group(config, "", file);
    return file;
}

std::string print_settings(const SettingsFile& file) {
    TextConfig text_config("");
    wxFileConfig& config = text_config;
    for (const auto& [key, value] : file.settings.all()) {
        const auto spelling = file.spellings.find(key);
        config.Write(
            "/" + wxString::FromUTF8(spelling == file.spellings.end() ? key : spelling->second),
            wxString::FromUTF8(to_utf8(to_code_points(value))));
    }
    wxMemoryOutputStream stream;
    config.Save(stream, wxConvUTF8);
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    std::string text;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        text.append(with_final_space_quoted(rest.substr(0, end))).append(rest.substr(end, 1));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return text;
}

} // namespace parlor
