#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace parlor::test {

/// A new empty folder that goes away with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// `name` is UTF-8.
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const;

private:
    std::filesystem::path path_;
};

[[nodiscard]] std::string read_bytes(const std::filesystem::path& file);
/// Creates the file's folder too.
void write_bytes(const std::filesystem::path& file, std::string_view bytes);

} // namespace parlor::test
