#include "model/audit/reading/csv_header.h"

#include "model/audit/reading/refusal.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t header_search_bytes = std::size_t{64} * 1024;
constexpr std::size_t most_title_lines = 20;

/// Best first.
std::vector<std::string_view> column_names(Field field) {
    switch (field) {
    case Field::name:
        return {"name", "title", "account"};
    case Field::address:
        return {"url", "login_uri", "web site", "website", "uri", "site", "hostname"};
    case Field::user:
        return {"username", "login_username", "login name", "login",    "user name",
                "user",     "email",          "e-mail",     "username2"};
    case Field::password:
        return {"password", "login_password", "pwd"};
    case Field::folder:
        return {"folder", "collections", "group", "grouping", "category", "vault"};
    case Field::type:
        return {"type"};
    case Field::archived:
        return {"archived"};
    }
    return {};
}

/// The line as a header, by the delimiter that cuts it into most cells.
CsvHeader as_header(std::string_view line) {
    CsvHeader header;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        try {
            read_csv_rows(line, {delimiter}, 1, [&](CsvRow& row) {
                if (row.cells.size() > header.names.size()) {
                    header = {std::move(row.cells), {delimiter}};
                }
            });
        } catch (const Refusal&) {
            continue; // Its quotes close only before the true delimiter.
        }
    }
    header.dialect.padded =
        header.names.size() > 1 && header.dialect.delimiter != '\t' &&
        std::all_of(header.names.begin() + 1, header.names.end(), [](const std::string& name) {
            return name.starts_with(' ') && !name.ends_with(' ');
        });
    for (std::string& name : header.names) {
        name = ascii_lower_case(trim_white_space(name));
        // As in: name, "url"
        std::erase(name, '"');
    }
    return header;
}

bool holds_an_address(const CsvHeader& line) {
    return std::ranges::any_of(line.names, [](const std::string& cell) {
        return cell.find("://") != std::string::npos || cell.find('@') != std::string::npos;
    });
}

/// Enpass writes each field's label before its value: Bank,Username,ann,Password,secret,URL,…
bool is_enpass_row(const CsvHeader& line) {
    if (!line.has("username")) {
        return line.has("field") && line.has("value") && !line.has("password");
    }
    const auto begins_with = [&](Field field) {
        return line.columns_of(field).size() == 1 && line.columns_of(field).front() <= 2;
    };
    const bool alternates = line.names.size() >= 5 && line.names[1] == "username" &&
                            line.names[3] == "password" && !begins_with(Field::name) &&
                            !begins_with(Field::address);
    return alternates || line.has("*password") || (line.has("password") && holds_an_address(line));
}

} // namespace

bool CsvHeader::has(std::string_view name) const {
    return std::ranges::find(names, name) != names.end();
}

std::vector<std::size_t> CsvHeader::columns_of(Field field) const {
    std::vector<std::size_t> columns;
    for (const std::string_view wanted : column_names(field)) {
        for (std::size_t column = 0; column < names.size(); ++column) {
            if (names[column] == wanted) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

bool CsvHeader::names_accounts() const {
    return !columns_of(Field::name).empty() || !columns_of(Field::address).empty() ||
           !columns_of(Field::user).empty();
}

std::optional<CsvHeader> find_header(std::string_view text) {
    const char line_end = line_end_of(text);
    text = text.substr(0, header_search_bytes);
    std::ptrdiff_t widest_above = 0;
    std::size_t lines_above = 0;
    for (std::size_t offset = 0, line = 1;
         offset < text.size() && lines_above <= most_title_lines;) {
        const std::size_t end = std::min(text.find_first_of("\r\n", offset), text.size());
        CsvHeader header = as_header(text.substr(offset, end - offset));
        header.offset = offset;
        header.line = line;
        if (is_enpass_row(header)) {
            refuse_enpass();
        }
        // "Password" may also be a title, or the password in a row of a file with no header.
        const auto filled = std::ssize(header.names) - std::ranges::count(header.names, "");
        const bool stands_out = filled > 1 ? filled > widest_above || header.names_accounts()
                                           : lines_above == 0 && header.names.size() == 1;
        if (stands_out && !header.columns_of(Field::password).empty() &&
            !holds_an_address(header)) {
            return header;
        }
        widest_above = std::max(widest_above, filled);
        lines_above += filled > 0 ? 1 : 0;
        line += end < text.size() && text[end] == line_end ? 1 : 0;
        offset = end + 1;
    }
    return std::nullopt;
}

} // namespace parlor::audit
