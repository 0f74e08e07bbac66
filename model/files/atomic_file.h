#pragma once

#include "model/files/system_calls.h"

#include <string>

namespace parlor {

/// Saves a file whole or not at all: the old one is untouched until `commit` succeeds.
/// Writes are unbuffered. Every failure is a FileError.
class AtomicFile {
public:
    /// A symbolic link is followed. A device, a pipe or /dev/stdout cannot be replaced, so it is
    /// written to.
    explicit AtomicFile(const std::filesystem::path& path);
    /// Discards whatever was not committed.
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    /// Windows cannot replace a file that is open, so close any InputFile on it first.
    void commit();

private:
    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path draft_;
    system_calls::Descriptor file_;
};

void save_atomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace parlor
