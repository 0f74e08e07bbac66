#pragma once

#include "model/files/file_error.h"

#include <filesystem>
#include <string_view>

// Opening a pipe waits for its other end. A command line may wait, but a window must not.
namespace parlor {

[[nodiscard]] bool is_pipe_or_device(const std::filesystem::path& path);

/// Throws a FileError for a pipe or a device. `action` is a verb, such as "save".
void refuse_pipe_or_device(FileAction action, const std::filesystem::path& path);
/// The same, but lets a device such as /dev/null through.
void refuse_pipe(FileAction action, const std::filesystem::path& path);

} // namespace parlor
