#include "model/audit/reading/csv/misread_rows.h"

#include "model/audit/sites/address.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::string_view line_breaks = "\r\n";

using Cells = std::vector<std::string_view>;

bool has_any_of(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// From the field's best column; empty if there is none.
std::string_view cell_for(Field field, const Cells& cells, const CsvHeader& header) {
    const auto& columns = header.columns_of(field);
    return columns.empty() || columns.front() >= cells.size() ? "" : cells[columns.front()];
}

bool is_address_or_empty(std::string_view cell) {
    return cell.empty() || cell.starts_with('[') || cell.find("://") != std::string_view::npos ||
           read_address(cell);
}

/// Whether a line inside quotes would be a row like the others without them.
bool looks_like_a_row(const Cells& cells, const CsvHeader& header) {
    const std::string_view address = cell_for(Field::address, cells, header);
    // Chrome may leave out its last cell, the note.
    return is_address_or_empty(address) &&
           cells.size() + (address.empty() ? 0 : 1) >= header.width();
}

bool has_swallowed_rows(const Cells& cells, const CsvHeader& header) {
    const std::string delimiter(1, header.dialect().delimiter);
    for (const Field field : {Field::name, Field::user, Field::password}) {
        const std::string_view cell = cell_for(field, cells, header);
        if (has_any_of(cell, line_breaks) && (has_any_of(cell, delimiter) || header.width() == 1)) {
            return true;
        }
    }
    // A note may have several lines, so it must look like several rows.
    std::string unquoted(cells.front());
    for (std::size_t column = 1; column < cells.size(); ++column) {
        unquoted.append(delimiter).append(cells[column]);
    }
    const auto cut = [&](std::string_view line) { return split_at(delimiter, line, most_cells); };
    const auto lines = split_at(line_breaks, unquoted, 2 * most_entries);
    return lines.size() > 1 && looks_like_a_row(cut(lines.front()), header) &&
           std::any_of(lines.begin() + 1, lines.end(), [&](std::string_view line) {
               const Cells row = cut(line);
               const std::string_view password = cell_for(Field::password, row, header);
               return !password.empty() && !password.starts_with(' ') &&
                      looks_like_a_row(row, header);
           });
}

/// As when the user's cell is missing, and the password has moved into its place.
bool has_password_for_user(const Cells& cells, const CsvHeader& header) {
    const std::string_view user = cell_for(Field::user, cells, header);
    const std::string_view password = cell_for(Field::password, cells, header);
    const bool mixed = has_any_of(user, "0123456789") && !has_any_of(user, "@ ") &&
                       has_any_of(user, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") &&
                       has_any_of(user, "abcdefghijklmnopqrstuvwxyz");
    return user != password && (has_any_of(user, "!#$%^&*?=~{}[]<>|") ||
                                (mixed && (password.empty() || has_any_of(password, " "))));
}

bool is_email(std::string_view cell) {
    return has_any_of(cell, "@") && !has_any_of(cell, "/ ") &&
           has_any_of(cell.substr(cell.find('@')), ".");
}

/// A cell was left out, so that the user stands under the address, and the password under the user.
bool has_user_for_address(const Cells& cells, const CsvHeader& header) {
    const std::string_view name = cell_for(Field::name, cells, header);
    const std::string_view address = cell_for(Field::address, cells, header);
    const std::string_view user = cell_for(Field::user, cells, header);
    if (user.empty() || is_email(user)) {
        return false;
    }
    if (is_email(address) && (cell_for(Field::password, cells, header).empty() ||
                              has_password_for_user(cells, header))) {
        return true;
    }
    const bool could_be_user =
        is_email(address) || (!is_address_or_empty(address) && !has_any_of(address, " "));
    return could_be_user && has_any_of(name, ".") && !is_email(name) && read_address(name);
}

bool has_shifted_cells(const Cells& cells, const CsvHeader& header) {
    const bool has_other_address = !is_address_or_empty(cell_for(Field::address, cells, header));
    if (has_user_for_address(cells, header)) {
        return true;
    }
    if (cells.size() < header.width()) {
        // Empty cells at the end are often left out, so being short is not enough.
        return cells.size() <= header.columns_of(Field::password).front() || has_other_address ||
               has_password_for_user(cells, header);
    }
    const auto holds_the_address = [&](Field field) {
        const std::string_view cell = cell_for(field, cells, header);
        return cell.starts_with("https://") || cell.starts_with("http://");
    };
    // A name such as "Player#1234" may well be saved with no password.
    const bool has_only_a_password = cell_for(Field::password, cells, header).empty() &&
                                     has_password_for_user(cells, header) &&
                                     has_any_of(cell_for(Field::user, cells, header), "!$%^&*?=~");
    return has_only_a_password || (has_other_address && (holds_the_address(Field::user) ||
                                                         holds_the_address(Field::password)));
}

/// The first cell alone is filled, with what looks like a row in some dialect.
bool is_wrapped(const CsvRow& row, const CsvHeader& header) {
    const auto cells_before_password =
        static_cast<std::ptrdiff_t>(header.columns_of(Field::password).front());
    return cells_before_password > 0 && row.filled() == 1 &&
           std::ranges::any_of(csv_delimiters, [&](char delimiter) {
               return std::ranges::count(row.cells.front(), delimiter) >= cells_before_password;
           });
}

} // namespace

ExtraCells extra_cells_of(const CsvRow& row, const CsvHeader& header) {
    if (row.cells.size() <= header.names().size()) {
        return ExtraCells::none;
    }
    return std::all_of(row.cells.begin() + std::ssize(header.names()), row.cells.end(),
                       [](const std::string& cell) { return cell.empty(); })
               ? ExtraCells::empty
               : ExtraCells::filled;
}

bool ends_rows_with_delimiter(CsvReader rows, const CsvHeader& header) {
    constexpr int rows_to_sample = 5;
    int wider = 0;
    for (int lines = 0;
         rows.bytes_left() > 0 && lines < 4 * rows_to_sample && wider < rows_to_sample; ++lines) {
        if (as_later_header(rows.next_line(), header)) {
            break;
        }
        if (const CsvRow row = rows.read_row(header.dialect()); row.filled() > 0) {
            if (extra_cells_of(row, header) == ExtraCells::none) {
                return false;
            }
            ++wider;
        }
    }
    return wider > 1;
}

bool is_user_or_address(std::string_view cell) {
    return is_email(cell) || cell.find("://") != std::string_view::npos;
}

void unwrap(CsvRow& row, const CsvHeader& header) {
    if (is_wrapped(row, header)) {
        CsvRow inner{cells_of(row.cells.front(), header.dialect()), row.line};
        if (inner.cells.size() > 1) {
            row = std::move(inner);
        }
    }
}

std::optional<Damage> damage_to(const CsvRow& row, const CsvHeader& header, ExtraCells allowed) {
    const Cells cells(row.cells.begin(), row.cells.end());
    if (has_swallowed_rows(cells, header)) {
        return Damage::stray_quote;
    }
    if (extra_cells_of(row, header) > allowed || is_wrapped(row, header) ||
        has_shifted_cells(cells, header)) {
        return Damage::misplaced_cells;
    }
    return std::nullopt;
}

} // namespace parlor::audit
