#include "model/audit/reading/export_file.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/export.h"
#include "model/files/paths.h"

#include <chrono>

namespace parlor::audit {

ExportFile::ExportFile(const std::filesystem::path& path, const InputFile& file,
                       std::string_view bytes)
    : identity_(file.identity()), hash_(std::hash<std::string_view>()(bytes)) {
    std::error_code already_gone;
    path_ = canonical(exists(path, already_gone) ? system_calls::end_of_links(path) : path,
                      already_gone);
    const auto time = std::chrono::file_clock::to_sys(last_write_time(path, already_gone));
    written_ = already_gone
                   ? 0
                   : std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

bool ExportFile::is_unchanged() const {
    if (std::error_code gone; !is_regular_file(symlink_status(path_, gone))) {
        return false;
    }
    try {
        InputFile file(path_);
        return file.identity() == identity_ &&
               std::hash<std::string_view>()(read_export_bytes(file)) == hash_;
    } catch (const FileError&) {
        return false;
    }
}

void ExportFile::remove() const {
    const std::string name = path_to_utf8(path_);
    if (is_unchanged()) {
        as_file_error(FileAction::remove, name, [&] { std::filesystem::remove(path_); });
    } else if (std::error_code gone; exists(path_, gone)) {
        throw AuditError(FileAction::remove, name, Refusal(Refusal::Cause::changed));
    }
}

} // namespace parlor::audit
