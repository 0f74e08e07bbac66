#include "model/audit/reading/export.h"

#include "model/audit/reading/archive.h"
#include "model/audit/reading/csv/csv_export.h"
#include "model/audit/reading/csv/csv_header.h"
#include "model/audit/reading/csv/keeper.h"
#include "model/audit/reading/json/json_export.h"
#include "model/audit/reading/other_formats.h"
#include "model/files/paths.h"
#include "model/text/text_decoder.h"

namespace parlor::audit {
namespace {

constexpr std::size_t export_block = std::size_t{64} * 1024;

void require_export_size(std::uint64_t size, const std::string& name) {
    if (size > largest_export_bytes) {
        throw AuditError(FileAction::read, name, Refusal(Refusal::Cause::too_large));
    }
}

std::size_t rows_of(const Export& read) {
    const Remarks& skipped = read.remarks;
    return read.entries.size() + skipped.without_password + skipped.not_accounts +
           skipped.damaged_rows();
}

void require_room_for_a_row(const Export& read) {
    if (rows_of(read) == most_entries) {
        throw Refusal(Refusal::Cause::too_many_entries);
    }
}

/// With its Source::form.
std::pair<Export, std::string> parse_export_text(std::string_view text, const Progress& progress) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!start.starts_with('{')) {
        CsvReader rows(text);
        auto header = keeper_header_for(text);
        if (header = header ? header : read_header(rows); header) {
            return {read_csv_export(rows, *header, progress), header->known_names()};
        }
        if (!start.starts_with('[')) {
            refuse_unknown_text(start);
        }
    }
    return {read_json_export(text, progress), "json"};
}

Export parse_one_file(std::string bytes, std::string source, const Progress& progress) {
    const std::size_t size = bytes.size();
    TextDecoder decoder;
    std::string text;
    text.reserve(size);
    for (std::size_t start = 0; start < size; start += export_block) {
        decoder.decode(std::string_view(bytes).substr(start, export_block), text);
        progress(0, 1);
    }
    decoder.finish(text);
    std::string().swap(bytes);

    auto [read, form] = parse_export_text(text, progress);
    read.bytes = size;
    read.remarks.assumed_windows_1252 = decoder.assumes_windows_1252();
    read.sources = {{.name = std::move(source),
                     .remarks = read.remarks,
                     .entries = read.entries.size(),
                     .form = std::move(form)}};
    return std::move(read);
}

/// An archive's other files, such as its cards or addresses, are passed over.
Export parse_archive(std::string bytes, const std::string& name, const std::string& source,
                     const Progress& progress) {
    std::vector<ArchivedFile> files = unpack_exports(bytes, progress);
    std::string().swap(bytes);
    Export read;
    for (ArchivedFile& file : files) {
        try {
            read.append(parse_one_file(std::move(file.bytes), source + "/" + file.name, progress),
                        name);
        } catch (const Refusal& refusal) {
            if (refusal.cause != Refusal::Cause::no_header &&
                refusal.cause != Refusal::Cause::empty) {
                throw;
            }
        }
    }
    if (read.sources.empty()) {
        throw Refusal(Refusal::Cause::no_export_in_archive);
    }
    if (read.sources.size() == 1) {
        read.sources.front().name = source;
    }
    return read;
}

template <typename Item>
void move_onto(std::vector<Item>& items, std::vector<Item>& more) {
    if (items.empty()) {
        items.swap(more);
    } else {
        items.insert(items.end(), std::make_move_iterator(more.begin()),
                     std::make_move_iterator(more.end()));
    }
}

} // namespace

std::size_t Remarks::damaged_rows() const {
    std::size_t rows = 0;
    for (const auto& [damage, lines] : damaged_lines) {
        rows += lines.size();
    }
    return rows;
}

void Remarks::add(const Remarks& more) {
    without_password += more.without_password;
    not_accounts += more.not_accounts;
    assumed_windows_1252 = assumed_windows_1252 || more.assumed_windows_1252;
    for (const auto& [damage, lines] : more.damaged_lines) {
        damaged_lines[damage].insert(damaged_lines[damage].end(), lines.begin(), lines.end());
    }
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

void ExportSize::add(const Export& more, std::string_view name) {
    bytes += more.bytes;
    rows += rows_of(more);
    addresses += more.addresses;
    if (bytes > largest_export_bytes || rows > most_entries || addresses > most_addresses) {
        throw AuditError(FileAction::read, name, Refusal(Refusal::Cause::too_much_together));
    }
}

void Export::append(Export more, std::string_view name) {
    ExportSize{bytes, rows_of(*this), addresses}.add(more, name);
    bytes += more.bytes;
    addresses += more.addresses;
    remarks.add(more.remarks);
    move_onto(entries, more.entries);
    move_onto(sources, more.sources);
    move_onto(unjudged_passwords, more.unjudged_passwords);
}

Export read_export(InputFile file, const Progress& progress) {
    return parse_export(read_export_bytes(file, progress), file.name(), progress);
}

std::string read_export_bytes(InputFile& file, const Progress& progress) {
    require_export_size(file.size().value_or(0), file.name());
    std::string bytes;
    reading_within_memory(file.name(), [&] { bytes.reserve(file.size().value_or(0)); });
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
        const std::string source = path_to_utf8(path_from_utf8(name).filename());
        return reading_within_memory(name, [&] {
            return is_zip(bytes) ? parse_archive(std::move(bytes), name, source, progress)
                                 : parse_one_file(std::move(bytes), source, progress);
        });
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
