#pragma once

#include "model/audit/listing/listing.h"
#include "model/audit/reading/export_file.h"
#include "model/password/breaches/online/online_breaches.h"

namespace parlor::audit {

/// An export that has been read. Its entries are kept, so that it need not be read again when
/// another is added or breaches are checked.
struct OpenExport {
    ExportFile file;
    std::shared_ptr<const Export> content;
};

/// One piece of the audit's background work: it reads any new files, and examines all together.
struct Examination {
    /// Throws a FileError if a file cannot be read.
    void run(const SiteDirectory& sites, const Progress& progress);

    /// Those that were read before. `run` adds the new ones, each in place of an earlier reading.
    std::vector<OpenExport> exports;
    std::vector<std::filesystem::path> new_files;
    /// Empty for none.
    std::string breach_path;
    std::shared_ptr<OnlineBreaches> online;
    bool asks_online = false;

    // What `run` found.
    std::unique_ptr<Listing> listing;
    std::exception_ptr download_fault;
    std::exception_ptr online_fault;
};

} // namespace parlor::audit
