#include "model/audit/reading/csv/keeper.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/csv/misread_rows.h"
#include "model/audit/sites/address.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::string_view keeper_columns = "folder,title,username,password,url";

bool is_web_address(const std::string& cell) {
    return cell.find("://") != std::string::npos ||
           (cell.find('.') != std::string::npos && cell.find_first_of(" @") == std::string::npos &&
            read_address(cell));
}

std::vector<CsvRow> first_rows(std::string_view text, char delimiter) {
    constexpr std::size_t sampled_bytes = std::size_t{64} * 1024;
    constexpr std::size_t sampled_rows = 30;
    CsvReader reader(text.substr(0, sampled_bytes));
    std::vector<CsvRow> rows;
    try {
        while (reader.bytes_left() > 0 && rows.size() < sampled_rows) {
            if (CsvRow row = reader.read_row({delimiter}); row.filled() > 0) {
                rows.push_back(std::move(row));
            }
        }
    } catch (const Refusal&) {
        return rows; // The sample may end inside quotes.
    }
    return rows;
}

/// Reading another order as Keeper's could print a password, so the signs must be clear.
bool is_in_keepers_order(const std::vector<CsvRow>& rows) {
    constexpr std::size_t user = 2;
    constexpr std::size_t password = 3;
    constexpr std::size_t address = 4;
    std::size_t fitting = 0;
    std::size_t misfitting = 0;
    for (const CsvRow& row : rows) {
        const std::vector<std::string>& cells = row.cells;
        const auto is_heading = [](const std::string& cell) {
            return meaning_of_column(plain_column_name(cell)).has_value();
        };
        const bool has_address = cells.size() > address && is_web_address(cells[address]);
        if (fitting == 0 && !has_address && std::ranges::count_if(cells, is_heading) > 1) {
            return false;
        }
        if (cells.size() <= address || cells[0].find("://") != std::string::npos ||
            cells[user].find("://") != std::string::npos || is_user_or_address(cells[password])) {
            ++misfitting;
        } else if (has_address && !cells[password].empty()) {
            ++fitting;
        }
    }
    return fitting > 2 * misfitting;
}

} // namespace

std::optional<CsvHeader> keeper_header_for(std::string_view text) {
    for (const char delimiter : csv_delimiters) {
        if (is_in_keepers_order(first_rows(text, delimiter))) {
            std::string line(keeper_columns);
            std::ranges::replace(line, ',', delimiter);
            return CsvHeader::supplied(line);
        }
    }
    return std::nullopt;
}

} // namespace parlor::audit
