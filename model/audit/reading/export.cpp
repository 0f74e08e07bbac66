#include "model/audit/reading/export.h"

#include "model/audit/reading/bitwarden_json.h"
#include "model/audit/reading/csv_export.h"
#include "model/audit/reading/csv_header.h"
#include "model/audit/reading/refusal.h"
#include "model/files/file_error.h"
#include "model/text/text_decoder.h"
#include "model/text/wording.h"

#include <fmt/format.h>

namespace parlor::audit {
namespace {

constexpr std::size_t largest_export = largest_export_megabytes * 1024 * 1024;
constexpr std::size_t export_block = std::size_t{64} * 1024;

void require_export_size(std::uint64_t size, const std::string& name) {
    if (size > largest_export) {
        throw FileError("audit", name,
                        fmt::format("it is over the limit of {} MB", largest_export_megabytes));
    }
}

Export parse_export_text(std::string_view text, const Progress& progress) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!start.starts_with('{')) {
        if (const auto header = find_header(text)) {
            return read_csv_export(text, *header, progress);
        }
        if (!start.starts_with('[')) {
            refuse_unknown_text(start);
        }
    }
    return read_bitwarden_json(text, progress);
}

} // namespace

void Export::add(Entry entry, bool is_account) {
    if (entries.size() + remarks.without_password + remarks.not_accounts == most_entries) {
        throw Refusal(fmt::format("it is over the limit of {} entries", with_commas(most_entries)));
    }
    if (!is_account) {
        ++remarks.not_accounts;
    } else if (entry.password.empty()) {
        ++remarks.without_password;
    } else {
        entries.push_back(std::move(entry));
    }
}

Export read_export(InputFile file, const Progress& progress) {
    require_export_size(file.size().value_or(0), file.name());
    std::string bytes;
    bytes.reserve(file.size().value_or(0));
    std::string block(export_block, '\0');
    while (const std::size_t count = file.read(block)) {
        require_export_size(bytes.append(block, 0, count).size(), file.name());
        progress(0, 1);
    }
    return parse_export(std::move(bytes), file.name(), progress);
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
        throw FileError("audit", name, error.what());
    } catch (const Refusal& refusal) {
        throw FileError("audit", name, refusal.what());
    }
}

bool is_export_header(std::string_view line) {
    const std::size_t encrypted = line.find("\"encrypted\":");
    if (encrypted != std::string_view::npos && encrypted == line.find_first_not_of("{ \t")) {
        return true;
    }
    try {
        const auto header = find_header(line);
        return header && header->names_accounts();
    } catch (const Refusal&) {
        return true;
    }
}

} // namespace parlor::audit
