#include "model/files/special_files.h"

#include "model/files/paths.h"

namespace parlor {

bool is_pipe_or_device(const std::filesystem::path& path) {
    std::error_code left_for_opening_to_report;
    return is_other(path, left_for_opening_to_report);
}

void refuse_pipe_or_device(FileAction action, const std::filesystem::path& path) {
    if (is_pipe_or_device(path)) {
        throw FileError(action, path_to_utf8(path), {FileFault::Kind::device_or_pipe});
    }
}

void refuse_pipe(FileAction action, const std::filesystem::path& path) {
    if (std::error_code left_for_opening_to_report; is_fifo(path, left_for_opening_to_report)) {
        throw FileError(action, path_to_utf8(path), {FileFault::Kind::pipe});
    }
}

} // namespace parlor
