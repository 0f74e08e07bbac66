#include "model/audit/reading/export.h"

#include "model/audit/reading/bitwarden_json.h"
#include "model/audit/reading/csv_export.h"
#include "model/audit/reading/csv_header.h"
#include "model/audit/reading/other_formats.h"
#include "model/text/text_decoder.h"

namespace parlor::audit {
namespace {

constexpr std::size_t largest_export = largest_export_megabytes * 1024 * 1024;
constexpr std::size_t export_block = std::size_t{64} * 1024;

void require_export_size(std::uint64_t size, const std::string& name) {
    if (size > largest_export) {
        throw AuditError(FileAction::read, name, Refusal(Refusal::Cause::too_large));
    }
}

void require_room_for_a_row(const Export& read) {
    const Remarks& skipped = read.remarks;
    if (read.entries.size() + skipped.without_password + skipped.not_accounts +
            skipped.damaged_rows() ==
        most_entries) {
        throw Refusal(Refusal::Cause::too_many_entries);
    }
}

Export parse_export_text(std::string_view text, const Progress& progress) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!start.starts_with('{')) {
        CsvReader rows(text);
        if (auto header = read_header(rows)) {
            return read_csv_export(rows, std::move(*header), progress);
        }
        if (!start.starts_with('[')) {
            refuse_unknown_text(start);
        }
    }
    return read_bitwarden_json(text, progress);
}

} // namespace

std::size_t Remarks::damaged_rows() const {
    std::size_t rows = 0;
    for (const auto& [damage, lines] : damaged_lines) {
        rows += lines.size();
    }
    return rows;
}

void Export::add(Entry entry, bool is_account) {
    require_room_for_a_row(*this);
    addresses += entry.addresses.size();
    if (addresses > most_addresses) {
        throw Refusal(Refusal::Cause::too_many_addresses);
    }
    if (!is_account) {
        ++remarks.not_accounts;
        unjudged_passwords.push_back(std::move(entry.password));
    } else if (entry.password.empty()) {
        ++remarks.without_password;
    } else {
        entries.push_back(std::move(entry));
    }
}

void Export::add_damaged(Damage damage, std::size_t line) {
    require_room_for_a_row(*this);
    remarks.damaged_lines[damage].push_back(line);
}

Export read_export(InputFile file, const Progress& progress) {
    return parse_export(read_export_bytes(file, progress), file.name(), progress);
}

std::string read_export_bytes(InputFile& file, const Progress& progress) {
    require_export_size(file.size().value_or(0), file.name());
    std::string bytes;
    bytes.reserve(file.size().value_or(0));
    std::string block(export_block, '\0');
    while (const std::size_t count = file.read(block)) {
        require_export_size(bytes.append(block, 0, count).size(), file.name());
        progress(0, 1);
    }
    return bytes;
}

Export parse_export(std::string bytes, const std::string& name, const Progress& progress) {
    try {
        refuse_binary_formats(bytes, name);
        TextDecoder decoder;
        std::string text;
        text.reserve(bytes.size());
        for (std::size_t start = 0; start < bytes.size(); start += export_block) {
            decoder.decode(std::string_view(bytes).substr(start, export_block), text);
            progress(0, 1);
        }
        decoder.finish(text);
        std::string().swap(bytes);

        Export read = parse_export_text(text, progress);
        read.remarks.assumed_windows_1252 = decoder.assumes_windows_1252();
        return read;
    } catch (const TextError& error) {
        throw AuditError(FileAction::read, name, Refusal(Refusal::Cause::not_text), error.fault);
    } catch (const Refusal& refusal) {
        throw AuditError(FileAction::read, name, refusal);
    }
}

bool is_export_header(std::string_view line) {
    const std::size_t encrypted = line.find("\"encrypted\":");
    if (encrypted != std::string_view::npos && encrypted == line.find_first_not_of("{ \t")) {
        return true;
    }
    try {
        CsvReader reader(line);
        const auto header = read_header(reader);
        return header && header->names_accounts();
    } catch (const Refusal&) {
        return true;
    }
}

} // namespace parlor::audit
