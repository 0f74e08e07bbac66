#include "model/audit/reading/csv/csv_export.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/csv/misread_rows.h"
#include "model/audit/reading/csv/recycle_bin.h"
#include "model/audit/reading/csv/spreadsheet_values.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace parlor::audit {
namespace {

/// The programs whose exports need more than their columns' names.
enum class Exporter { other, bitwarden, keepass, keepassxc, lastpass, proton_pass, roboform };

Exporter exporter_of(const CsvHeader& header) {
    constexpr auto telling_columns = std::to_array<std::pair<std::string_view, Exporter>>({
        {"loginuri", Exporter::bitwarden},
        {"group", Exporter::keepassxc},
        {"grouping", Exporter::lastpass},
        {"vault", Exporter::proton_pass},
        {"rffields", Exporter::roboform},
        {"rffieldsv2", Exporter::roboform},
    });
    if (header.is_of_keepass()) {
        return Exporter::keepass;
    }
    const auto* const found = std::ranges::find_if(
        telling_columns, [&](const auto& column) { return header.has(column.first); });
    return found == telling_columns.end() ? Exporter::other : found->second;
}

void add_address(std::vector<std::string>& addresses, std::string_view text) {
    if (std::string address = trim_white_space(text); !address.empty()) {
        addresses.push_back(std::move(address));
    }
    if (addresses.size() > most_addresses) {
        throw Refusal(Refusal::Cause::too_many_addresses);
    }
}

/// NordPass writes ["https://…"], and Proton Pass [{"url": "https://…", "mode": 1}].
void add_json_addresses(std::vector<std::string>& addresses, const std::string& cell) {
    using Json = nlohmann::json;
    const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (static_cast<std::size_t>(depth) > deepest_export_nesting) {
            throw Refusal(Refusal::Cause::nested_too_deeply);
        }
        if (event == Json::parse_event_t::value && value.is_string()) {
            add_address(addresses, value.get_ref<const std::string&>());
        }
        return event == Json::parse_event_t::array_start ||
               event == Json::parse_event_t::object_start || event == Json::parse_event_t::key;
    };
    [[maybe_unused]] const Json emptied = Json::parse(cell, take);
}

/// Turns the rows under one header into entries.
class RowReader {
public:
    RowReader(CsvHeader header, const CsvReader& rows)
        : header_(std::move(header)), exporter_(exporter_of(header_)) {
        if (exporter_ == Exporter::roboform || header_.is_supplied()) {
            extra_cells_ = ExtraCells::filled;
        } else if (ends_rows_with_delimiter(rows, header_)) {
            extra_cells_ = ExtraCells::empty;
        }
    }

    [[nodiscard]] const CsvHeader& header() const { return header_; }

    void add(CsvRow row, Export& read) const {
        unwrap(row, header_);
        if (const auto damage = damage_to(row, header_, extra_cells_)) {
            read.add_damaged(*damage, row.line);
            // Unless a user or an address has moved there, which other rows may show.
            if (std::string password = cell(row, Field::password); !is_user_or_address(password)) {
                read.unjudged_passwords.push_back(std::move(password));
            }
        } else if (is_account(row) && is_spreadsheet_value(cell(row, Field::password))) {
            read.add_damaged(Damage::spreadsheet_value, row.line);
        } else {
            read.add(entry_of(row), is_account(row));
        }
    }

private:
    [[nodiscard]] Entry entry_of(const CsvRow& row) const {
        Entry entry{.name = cell(row, Field::name),
                    .addresses = addresses_of(row),
                    .user = cell(row, Field::user),
                    .password = cell(row, Field::password),
                    .folder = cell(row, Field::folder)};
        for (std::string& user : cells(row, Field::user)) {
            if (user != entry.user) {
                entry.other_users.push_back(std::move(user));
            }
        }
        if (exporter_ == Exporter::lastpass) {
            std::string plain =
                unescaped(entry.password, {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}});
            entry.unescaped_password = plain == entry.password ? "" : std::move(plain);
        }
        return entry;
    }

    [[nodiscard]] std::vector<std::string> addresses_of(const CsvRow& row) const {
        const bool lists_with_commas =
            exporter_ == Exporter::bitwarden || exporter_ == Exporter::proton_pass;
        std::vector<std::string> addresses;
        for (const std::string& text : cells(row, Field::address)) {
            if (text.starts_with('[') && nlohmann::json::accept(text)) {
                add_json_addresses(addresses, text);
                continue;
            }
            const auto parts = split_at(lists_with_commas ? ",\n" : "\n", text, most_addresses + 1);
            if (parts.size() > most_addresses) {
                throw Refusal(Refusal::Cause::too_many_addresses);
            }
            for (const std::string_view part : parts) {
                add_address(addresses, part);
            }
        }
        return addresses;
    }

    [[nodiscard]] bool is_account(const CsvRow& row) const {
        const std::string type = ascii_lower_case(cell(row, Field::type));
        const std::string address = cell(row, Field::address);
        if (exporter_ == Exporter::proton_pass && !type.empty()) {
            return type == "login";
        }
        // 1Password says "true", and Bitwarden gives the date.
        const std::string archived = ascii_lower_case(cell(row, Field::archived));
        return type != "note" && type != "credit_card" && type != "folder" &&
               address != "chrome://FirefoxAccounts" && address != "http://sn" &&
               address != "http://group" && archived != "true" &&
               archived.find_first_of("123456789") == std::string::npos &&
               !(exporter_ == Exporter::keepassxc && is_in_recycle_bin(cell(row, Field::folder)));
    }

    /// Those of the field's columns that this row fills, best first.
    [[nodiscard]] std::vector<std::string> cells(const CsvRow& row, Field field) const {
        std::vector<std::string> filled;
        for (const std::size_t column : header_.columns_of(field)) {
            if (column < row.cells.size() && !row.cells[column].empty()) {
                filled.push_back(as_typed(row.cells[column]));
            }
        }
        return filled;
    }

    [[nodiscard]] std::string cell(const CsvRow& row, Field field) const {
        std::vector<std::string> filled = cells(row, field);
        return filled.empty() ? "" : std::move(filled.front());
    }

    [[nodiscard]] std::string as_typed(const std::string& cell) const {
        if (exporter_ == Exporter::roboform && (cell.starts_with("'@") || cell.starts_with("''"))) {
            return cell.substr(1);
        }
        // A spreadsheet that has saved KeePass's file leaves the backslashes inside the cells.
        return exporter_ == Exporter::keepass && !header_.dialect().backslash_escapes
                   ? unescaped(cell, {{R"(\\)", R"(\)"}, {R"(\")", R"(")"}})
                   : cell;
    }

    CsvHeader header_;
    Exporter exporter_;
    ExtraCells extra_cells_ = ExtraCells::none;
};

} // namespace

Export read_csv_export(CsvReader rows, CsvHeader header, const Progress& progress) {
    const std::size_t size = rows.bytes_left();
    RowReader reader(std::move(header), rows);
    Export read;
    for (std::size_t headers = 0; rows.bytes_left() > 0;) {
        const std::string_view line = rows.next_line();
        if (line.empty()) {
            rows.skip_line();
            continue;
        }
        if (auto later = as_later_header(line, reader.header())) {
            if (++headers > most_entries) {
                throw Refusal(Refusal::Cause::too_many_entries);
            }
            rows.skip_line();
            reader = RowReader(std::move(*later), rows);
        } else if (CsvRow row = rows.read_row(reader.header().dialect()); row.filled() > 0) {
            reader.add(std::move(row), read);
        }
        progress(size - rows.bytes_left(), size);
    }
    return read;
}

} // namespace parlor::audit
