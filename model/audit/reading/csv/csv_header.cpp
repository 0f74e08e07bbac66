#include "model/audit/reading/csv/csv_header.h"

#include "model/audit/audit_error.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t header_search_bytes = std::size_t{64} * 1024;
constexpr std::size_t most_title_lines = 20;

bool holds_an_address(std::string_view line) {
    return line.find("://") != std::string_view::npos || line.find('@') != std::string_view::npos;
}

/// Enpass writes each field's label before its value: Bank,Username,ann,Password,secret,URL,…
bool is_enpass_row(const CsvHeader& row, std::string_view line) {
    if (!row.has("username")) {
        return row.has("field") && row.has("value") && !row.has("password");
    }
    const auto begins_with = [&](Field field) {
        return row.columns_of(field).size() == 1 && row.columns_of(field).front() <= 2;
    };
    const bool alternates = row.names().size() >= 5 && row.names()[1] == "username" &&
                            row.names()[3] == "password" && !begins_with(Field::name) &&
                            !begins_with(Field::address);
    return alternates || row.has("*password") || (row.has("password") && holds_an_address(line));
}

} // namespace

CsvHeader::CsvHeader(std::string_view line) {
    // An export that was joined to another still has its byte-order mark.
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    line.remove_prefix(line.starts_with(mark) ? mark.size() : 0);
    const auto cut = [this](std::string_view text) {
        for (const char delimiter : csv_delimiters) {
            if (auto cells = cells_of(text, {delimiter}); cells.size() > names_.size()) {
                names_ = std::move(cells);
                dialect_.delimiter = delimiter;
            }
        }
    };
    cut(line);
    if (names_.size() == 1) { // A spreadsheet may have put the whole line in quotes.
        cut(std::string(names_.front()));
    }
    const std::string delimiter(1, dialect_.delimiter);
    const auto parts = split_at(delimiter, line, most_cells);
    dialect_.padded = parts.size() > 1 && delimiter != "\t" &&
                      std::all_of(parts.begin() + 1, parts.end(), [](std::string_view name) {
                          return name.starts_with(' ') && !name.ends_with(' ');
                      });
    for (std::size_t column = 0; column < names_.size(); ++column) {
        names_[column] = plain_column_name(names_[column]);
        width_ = names_[column].empty() ? width_ : column + 1;
    }
    // KeePass quotes every cell. Once a spreadsheet has saved the file, it is plain CSV.
    dialect_.backslash_escapes = is_of_keepass() && line.starts_with("\"Account\",");

    std::multimap<std::size_t, std::pair<Field, std::size_t>> ranked;
    for (std::size_t column = 0; column < names_.size(); ++column) {
        if (const auto meaning = meaning_of_column(names_[column])) {
            ranked.emplace(meaning->rank, std::pair(meaning->field, column));
        }
    }
    for (const auto& [rank, found] : ranked) {
        columns_[found.first].push_back(found.second);
    }
}

CsvHeader CsvHeader::supplied(std::string_view line) {
    CsvHeader header(line);
    header.is_supplied_ = true;
    return header;
}

std::string CsvHeader::known_names() const {
    std::string text;
    for (const std::string& name : names_) {
        text.append(meaning_of_column(name) ? name : "").append(",");
    }
    return text;
}

bool CsvHeader::has(std::string_view name) const {
    return std::ranges::find(names_, name) != names_.end();
}

const std::vector<std::size_t>& CsvHeader::columns_of(Field field) const {
    static const std::vector<std::size_t> none;
    const auto found = columns_.find(field);
    return found == columns_.end() ? none : found->second;
}

bool CsvHeader::names_accounts() const {
    return columns_.contains(Field::name) || columns_.contains(Field::address) ||
           columns_.contains(Field::user);
}

bool CsvHeader::is_of_keepass() const {
    return has("account") && has("loginname") && has("website");
}

std::optional<CsvHeader> read_header(CsvReader& reader) {
    const std::size_t size = reader.bytes_left();
    std::ptrdiff_t widest_above = 0;
    std::size_t lines_above = 0;
    while (reader.bytes_left() > 0 && size - reader.bytes_left() < header_search_bytes &&
           lines_above <= most_title_lines) {
        const std::string_view line = reader.next_line().substr(0, header_search_bytes);
        reader.skip_line();
        CsvHeader header(line);
        if (is_enpass_row(header, line)) {
            throw Refusal(Refusal::Cause::enpass);
        }
        // "Password" may also be a title, or the password in a row of a file with no header.
        const auto filled = std::ssize(header.names()) - std::ranges::count(header.names(), "");
        const bool stands_out = filled > 1 ? filled > widest_above || header.names_accounts()
                                           : lines_above == 0 && header.names().size() == 1;
        if (stands_out && !header.columns_of(Field::password).empty() && !holds_an_address(line)) {
            return header;
        }
        widest_above = std::max(widest_above, filled);
        lines_above += filled > 0 ? 1 : 0;
    }
    return std::nullopt;
}

std::optional<CsvHeader> as_later_header(std::string_view line, const CsvHeader& above) {
    if (line.size() > header_search_bytes || holds_an_address(line) ||
        !mentions_a_password_column(line)) {
        return std::nullopt;
    }
    CsvHeader header(line);
    const auto& passwords = header.columns_of(Field::password);
    const auto& names = header.names();
    if (passwords.empty() || !header.names_accounts() ||
        std::find(names.begin() + 1, names.end(), "") - names.begin() <
            static_cast<std::ptrdiff_t>(header.width())) {
        return std::nullopt;
    }
    // A router's row may well have the user "user" and the password "password".
    const bool moves_the_password = passwords != above.columns_of(Field::password) ||
                                    header.dialect().delimiter != above.dialect().delimiter;
    const bool is_header = names == above.names() || header.fields() >= 3 ||
                           (moves_the_password && header.width() <= 2 * header.fields());
    return is_header ? std::optional(std::move(header)) : std::nullopt;
}

} // namespace parlor::audit
