#include "model/password/policy/json_file.h"

#include "model/password/policy/site_rules.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace parlor {
namespace {

/// Looked for before parsing, so that a file of nothing but brackets costs no memory.
bool nests_too_deeply(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (in_string) {
            index += byte == '\\' ? 1 : 0;
            in_string = byte != '"';
        } else if (byte == '"') {
            in_string = true;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if ((byte == '[' || byte == '{') && ++depth > deepest_site_rules_nesting) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string read_json_text(PolicyFileType type, const std::filesystem::path& file) {
    TextReader text{InputFile(file)};
    std::string json;
    for (auto block = text.read(); !block.empty(); block = text.read()) {
        if (text.bytes_read() > largest_site_rules_file) {
            throw PolicyFileError(type, text.file().name(), {PolicyFileFault::Kind::too_large});
        }
        json += block;
    }
    return json;
}

nlohmann::json parse_json_text(PolicyFileType type, std::string_view name, std::string_view json) {
    if (nests_too_deeply(json)) {
        throw PolicyFileError(type, name, {PolicyFileFault::Kind::too_deep});
    }
    try {
        return nlohmann::json::parse(json);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view read = json.substr(0, error.byte - 1);
        const std::size_t before = count_code_points(read.substr(read.rfind('\n') + 1));
        throw PolicyFileError(type, name,
                              {.kind = PolicyFileFault::Kind::not_json,
                               .line = std::ranges::count(read, '\n') + 1,
                               .column = static_cast<long long>(before) + 1});
    } catch (const nlohmann::json::out_of_range&) {
        throw PolicyFileError(type, name, {PolicyFileFault::Kind::huge_number});
    }
}

} // namespace parlor
