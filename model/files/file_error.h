#pragma once

#include <stdexcept>
#include <string_view>
#include <system_error>

namespace parlor {

/// A failure whose what() is fit to show: `Cannot read "notes.txt": it is a folder.`
class FileError : public std::runtime_error {
public:
    /// `action` is a verb, such as "read". `cause` is a clause with no full stop.
    FileError(std::string_view action, std::string_view name, std::string_view cause);
    FileError(std::string_view action, std::string_view name, std::error_code cause);
};

/// Runs `operation`, and turns the system's error into one that names the file.
template <typename Operation>
auto as_file_error(std::string_view action, std::string_view name, Operation operation) {
    try {
        return operation();
    } catch (const std::system_error& error) {
        throw FileError(action, name, error.code());
    }
}

} // namespace parlor
