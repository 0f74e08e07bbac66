#include "model/files/file_lock.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"

#include <thread>

namespace parlor {

std::optional<FileLock> FileLock::take(const std::filesystem::path& path,
                                       std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    return as_file_error(FileAction::write_in, path_to_utf8(path.parent_path()),
                         [&]() -> std::optional<FileLock> {
                             std::filesystem::create_directories(path.parent_path());
                             system_calls::Descriptor file = system_calls::open_or_create(path);
                             while (!system_calls::try_lock(file)) {
                                 if (std::chrono::steady_clock::now() >= deadline) {
                                     return std::nullopt;
                                 }
                                 std::this_thread::sleep_for(std::chrono::milliseconds(2));
                             }
                             return FileLock(std::move(file));
                         });
}

} // namespace parlor
