#pragma once

#include <cstdint>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace parlor {

enum class FileAction { read, save, write, write_in, remove };

/// The name of standard input or output, as on a command line.
constexpr std::string_view standard_stream = "-";

/// Why a file could not be used.
struct FileFault {
    enum class Kind {
        system,
        /// A tool refused what the file holds. Its own subclass of FileError says why.
        content,
        too_large,
        device_or_pipe,
        pipe,
        held_by_parlor,
        /// Another program would not let go of the file, so the new one was saved beside it.
        saved_aside,
        // The rest say why a file is not text.
        zipped_document,
        office_document,
        rich_text,
        pdf,
        picture,
        /// It has a zero byte, or bytes that its encoding forbids.
        not_text,
        /// It begins as UTF-8, and then is not.
        broken_utf8
    };

    Kind kind = Kind::system;
    std::error_code system_error;
    /// Of `too_large`, in bytes.
    std::uint64_t limit = 0;
    /// Of `broken_utf8`, from 1.
    long long line = 0;
    /// The path of `saved_aside`.
    std::string name;
};

/// The facts of a failure, which a controller puts into words. what() is only the file's name.
class FileError : public std::runtime_error {
public:
    /// `name` is a path, or `standard_stream`.
    FileError(FileAction action, std::string_view name, FileFault fault)
        : std::runtime_error(std::string(name)), action_(action), fault_(std::move(fault)) {}
    FileError(FileAction action, std::string_view name, std::error_code cause)
        : FileError(action, name, FileFault{.system_error = cause}) {}

    [[nodiscard]] FileAction action() const { return action_; }
    [[nodiscard]] std::string name() const { return what(); }
    [[nodiscard]] const FileFault& fault() const { return fault_; }

private:
    FileAction action_;
    FileFault fault_;
};

/// Runs `operation`, and turns a lack of memory into an error that names the file.
template <typename Operation>
auto reading_within_memory(std::string_view name, Operation operation) {
    try {
        return operation();
    } catch (const std::bad_alloc&) {
        throw FileError(FileAction::read, name, std::make_error_code(std::errc::not_enough_memory));
    }
}

/// Runs `operation`, and turns the system's error into one that names the file.
template <typename Operation>
auto as_file_error(FileAction action, std::string_view name, Operation operation) {
    try {
        return operation();
    } catch (const std::system_error& error) {
        throw FileError(action, name, error.code());
    }
}

} // namespace parlor
