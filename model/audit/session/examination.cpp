#include "model/audit/session/examination.h"

#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/breaches/combined_breaches.h"

#include <algorithm>

namespace parlor::audit {
namespace {

OpenExport read_file(const std::filesystem::path& file, const Progress& progress) {
    InputFile input(file);
    std::string bytes = read_export_bytes(input, progress);
    ExportFile on_disk(file, input, bytes);
    auto content = std::make_shared<Export>(parse_export(std::move(bytes), input.name(), progress));
    for (Source& source : content->sources) {
        source.written = on_disk.written();
    }
    return {std::move(on_disk), std::move(content)};
}

/// Throws an AuditError if together they pass a limit.
std::shared_ptr<const Export> all_together(const std::vector<OpenExport>& exports) {
    if (exports.size() == 1) {
        return exports.front().content;
    }
    auto all = std::make_shared<Export>();
    for (const OpenExport& one : exports) {
        all->append(*one.content, path_to_utf8(one.file.path()));
    }
    return all;
}

} // namespace

void Examination::run(const SiteDirectory& sites, const Progress& progress) {
    for (const std::filesystem::path& file : new_files) {
        OpenExport read = read_file(file, part_of(progress, 0, 5));
        std::erase_if(exports, [&](const OpenExport& earlier) {
            return earlier.file.path() == read.file.path();
        });
        exports.push_back(std::move(read));
        // So that many large files are refused before they fill the memory.
        ExportSize total;
        for (const OpenExport& one : exports) {
            total.add(*one.content, path_to_utf8(file));
        }
    }
    const std::shared_ptr<const Export> all = all_together(exports);

    CombinedBreaches breaches;
    breaches.online = online;
    breaches.may_ask = asks_online;
    const auto examine_all = [&] {
        listing =
            std::make_unique<Listing>(examine(*all, sites, &breaches, part_of(progress, 5, 100)));
        online_fault = breaches.online_fault;
    };
    try {
        if (!breach_path.empty()) {
            refuse_pipe_or_device(FileAction::read, path_from_utf8(breach_path));
            breaches.download.emplace(path_from_utf8(breach_path));
        }
        return examine_all();
    } catch (const FileError&) {
        // Its disk may be unplugged, and the rest is worth having.
        download_fault = std::current_exception();
    }
    breaches.may_ask = asks_online && !breaches.download;
    breaches.download.reset();
    examine_all();
}

} // namespace parlor::audit
