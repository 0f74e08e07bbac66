#pragma once

#include "model/files/system_calls.h"

#include <string>

namespace parlor {

/// The bytes of a file or of standard input, unbuffered. Every failure is a FileError.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& path);
    /// What is typed at a Windows console arrives as UTF-8.
    [[nodiscard]] static InputFile standard_input();

    /// Returns as soon as there is anything, such as a typed line; 0 at the end.
    [[nodiscard]] std::size_t read(std::span<char> buffer);
    /// Reads to the end, and refuses more than `limit` bytes.
    [[nodiscard]] std::string read_all(std::size_t limit);
    void seek(std::uint64_t offset);

    /// Empty for a pipe or a terminal.
    [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
    [[nodiscard]] bool is_terminal() const { return system_calls::is_terminal(file_); }
    [[nodiscard]] system_calls::FileIdentity identity() const {
        return system_calls::identity(file_);
    }
    /// Whether what is written to `output` would be added to this file.
    [[nodiscard]] bool is_same_file(const system_calls::Descriptor& output) const {
        return system_calls::is_same_file(file_, output);
    }
    /// Its path, or `standard_stream`.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    InputFile() = default;

    std::string name_;
    system_calls::Descriptor file_;
    std::optional<std::uint64_t> size_;
};

} // namespace parlor
