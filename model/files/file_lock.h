#pragma once

#include "model/files/system_calls.h"

#include <chrono>

namespace parlor {

/// An exclusive lock between processes. The system releases it if its holder is killed.
class FileLock {
public:
    /// Empty if another still holds the lock after `patience`. Creates the file and its folder, and
    /// throws a FileError if it cannot.
    [[nodiscard]] static std::optional<FileLock> take(const std::filesystem::path& path,
                                                      std::chrono::milliseconds patience);

private:
    explicit FileLock(system_calls::Descriptor file) : file_(std::move(file)) {}

    system_calls::Descriptor file_;
};

} // namespace parlor
