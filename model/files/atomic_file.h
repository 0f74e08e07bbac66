#pragma once

#include "model/files/file_error.h"
#include "model/files/system_calls.h"

#include <string>

namespace parlor {

/// Saves a file whole or not at all: the old one is untouched until `commit` succeeds.
/// Writes are unbuffered. Every failure is a FileError.
class AtomicFile {
public:
    /// A symbolic link is followed, even to a file that does not exist yet. A device, a pipe or
    /// /dev/stdout cannot be replaced, so it is written to, and a pipe waits for its reader.
    explicit AtomicFile(const std::filesystem::path& path);
    /// Discards whatever was not committed.
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    /// Windows cannot replace a file that is open, so close any InputFile on it first.
    void commit();

    /// Where `write` writes.
    [[nodiscard]] const system_calls::Descriptor& descriptor() const { return file_; }

private:
    /// False if what is at `path` cannot be replaced, and has been opened instead.
    [[nodiscard]] bool may_replace(const std::filesystem::path& path);
    [[noreturn]] void save_aside();

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path draft_;
    system_calls::Descriptor file_;
};

void save_atomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace parlor
