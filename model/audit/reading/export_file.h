#pragma once

#include "model/files/input_file.h"

namespace parlor::audit {

/// Recognises the file that was read, so that one which has since taken its name, or has been
/// edited, is never deleted in its place.
class ExportFile {
public:
    /// `file` was opened at `path`, and held `bytes`.
    ExportFile(const std::filesystem::path& path, const InputFile& file, std::string_view bytes);

    /// With links followed, since deleting a link would leave the passwords where they are.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// In milliseconds since 1970.
    [[nodiscard]] long long written() const { return written_; }
    [[nodiscard]] bool is_unchanged() const;
    /// Throws a FileError, also if it has changed.
    void remove() const;

private:
    std::filesystem::path path_;
    system_calls::FileIdentity identity_;
    long long written_ = 0;
    /// A new file may get a deleted one's identity, and an edit may leave the size and the time.
    std::size_t hash_;
};

} // namespace parlor::audit
