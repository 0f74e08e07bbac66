#include "model/audit/reading/csv_export.h"

#include "model/audit/reading/csv_rows.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>
#include <map>

namespace parlor::audit {
namespace {

/// The programs whose exports need more than their columns' names.
enum class Exporter { other, bitwarden, keepass, keepassxc, lastpass, proton_pass, roboform };

Exporter exporter_of(const CsvHeader& header) {
    constexpr auto telling_columns = std::to_array<std::pair<std::string_view, Exporter>>({
        {"login_uri", Exporter::bitwarden},
        {"group", Exporter::keepassxc},
        {"grouping", Exporter::lastpass},
        {"vault", Exporter::proton_pass},
        {"pwd", Exporter::roboform},
    });
    if (header.has("account") && header.has("login name") && header.has("web site")) {
        return Exporter::keepass;
    }
    const auto* const found = std::ranges::find_if(
        telling_columns, [&](const auto& column) { return header.has(column.first); });
    return found == telling_columns.end() ? Exporter::other : found->second;
}

using Escape = std::pair<std::string_view, std::string_view>;

/// Replaces in one pass, so that what one escape gives is never taken for another.
std::string unescaped(std::string_view text, std::initializer_list<Escape> escapes) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const auto* const found = std::ranges::find_if(
            escapes, [&](const Escape& escape) { return text.starts_with(escape.first); });
        plain += found == escapes.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == escapes.end() ? 1 : found->first.size());
    }
    return plain;
}

std::vector<std::string> split_addresses(std::string_view cell) {
    std::vector<std::string> addresses;
    for (std::size_t start = 0; start < cell.size() && addresses.size() < most_addresses;) {
        const std::size_t end = std::min(cell.find(',', start), cell.size());
        start = std::min(cell.find_first_not_of(' ', start), end);
        addresses.emplace_back(cell.substr(start, end - start));
        start = end + 1;
    }
    return addresses;
}

/// KeePassXC names its bin in the user's language, and marks it in no other way.
bool is_in_recycle_bin(const std::string& group) {
    constexpr std::array names{"Recycle Bin", "Papierkorb", "Corbeille",  "Papelera de reciclaje",
                               "Lixeira",     "Cestino",    "Prullenbak", "Kosz",
                               "Корзина"};
    const std::string path = "/" + group + "/";
    return std::ranges::any_of(names, [&](const std::string& name) {
        return path.find("/" + name + "/") != std::string::npos;
    });
}

class RowReader {
public:
    RowReader(const CsvHeader& header, bool cells_hold_backslash_escapes)
        : exporter_(exporter_of(header)), backslash_escapes_(cells_hold_backslash_escapes) {
        using enum Field;
        for (const Field field : {name, address, user, password, folder, type, archived}) {
            columns_[field] = header.columns_of(field);
        }
    }

    [[nodiscard]] Entry entry_of(const CsvRow& row) const {
        Entry entry{.name = cell(row, Field::name),
                    .user = cell(row, Field::user),
                    .password = cell(row, Field::password),
                    .folder = cell(row, Field::folder)};
        std::string address = cell(row, Field::address);
        if (exporter_ == Exporter::bitwarden || exporter_ == Exporter::proton_pass) {
            entry.addresses = split_addresses(address);
        } else if (!address.empty()) {
            entry.addresses.push_back(std::move(address));
        }
        if (exporter_ == Exporter::lastpass) {
            std::string plain =
                unescaped(entry.password, {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}});
            entry.unescaped_password = plain == entry.password ? "" : std::move(plain);
        }
        return entry;
    }

    [[nodiscard]] bool is_account(const CsvRow& row) const {
        const std::string type = ascii_lower_case(cell(row, Field::type));
        const std::string address = cell(row, Field::address);
        if (exporter_ == Exporter::proton_pass && !type.empty()) {
            return type == "login";
        }
        return type != "note" && type != "credit_card" && type != "folder" &&
               address != "chrome://FirefoxAccounts" && address != "http://sn" &&
               address != "http://group" &&
               ascii_lower_case(cell(row, Field::archived)) != "true" &&
               !(exporter_ == Exporter::keepassxc && is_in_recycle_bin(cell(row, Field::folder)));
    }

private:
    /// From the first of the field's columns that this row fills.
    [[nodiscard]] std::string cell(const CsvRow& row, Field field) const {
        for (const std::size_t column : columns_.at(field)) {
            if (column < row.cells.size() && !row.cells[column].empty()) {
                return as_typed(row.cells[column]);
            }
        }
        return {};
    }

    [[nodiscard]] std::string as_typed(const std::string& cell) const {
        if (exporter_ == Exporter::roboform && (cell.starts_with("'@") || cell.starts_with("''"))) {
            return cell.substr(1);
        }
        return backslash_escapes_ ? unescaped(cell, {{R"(\\)", R"(\)"}, {R"(\")", R"(")"}}) : cell;
    }

    Exporter exporter_;
    bool backslash_escapes_;
    std::map<Field, std::vector<std::size_t>> columns_;
};

} // namespace

Export read_csv_export(std::string_view text, const CsvHeader& header, const Progress& progress) {
    text.remove_prefix(header.offset);
    const Exporter exporter = exporter_of(header);
    // KeePass quotes every cell, and its \" is not CSV. Once a spreadsheet has saved the file, it
    // is CSV, with the backslashes inside the cells.
    const bool written_by_keepass =
        exporter == Exporter::keepass && header.dialect.delimiter == ',' && text.starts_with('"');
    std::string standard_csv;
    if (written_by_keepass) {
        standard_csv = unescaped(text, {{R"(\\)", R"(\)"}, {R"(\")", R"("")"}});
        text = standard_csv;
    }
    const RowReader reader(header, exporter == Exporter::keepass && !written_by_keepass);

    Export read;
    std::vector<std::string> header_cells;
    const auto take = [&](CsvRow& row) {
        // The header comes again where two exports were joined.
        if (header_cells.empty() || row.cells == header_cells) {
            header_cells = row.cells;
            return;
        }
        while (row.cells.back().empty()) {
            row.cells.pop_back();
        }
        if (row.cells.size() > header_cells.size() && exporter != Exporter::roboform &&
            read.remarks.overfull_line == 0) {
            read.remarks.overfull_line = row.line;
        }
        read.add(reader.entry_of(row), reader.is_account(row));
    };
    read_csv_rows(text, header.dialect, header.line, take,
                  [&](std::size_t done) { progress(done, text.size()); });
    return read;
}

} // namespace parlor::audit
