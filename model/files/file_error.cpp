#include "model/files/file_error.h"

#include <fmt/format.h>

namespace parlor {
namespace {

std::string describe_cause(std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory) {
        return "there is no such file or folder";
    }
    if (cause == std::errc::permission_denied || cause == std::errc::operation_not_permitted) {
        return "permission is denied";
    }
    if (cause == std::errc::is_a_directory) {
        return "it is a folder";
    }
    if (cause == std::errc::not_a_directory || cause == std::errc::file_exists) {
        return "a file stands where its folder should be";
    }
    if (cause == std::errc::no_space_on_device) {
        return "the disk is full";
    }
    if (cause == std::errc::read_only_file_system) {
        return "the disk is read-only";
    }
    if (cause == std::errc::device_or_resource_busy) {
        return "another program is holding it";
    }
    if (cause == std::errc::too_many_symbolic_link_levels) {
        return "its links lead round in a circle";
    }
    return cause.message();
}

} // namespace

FileError::FileError(std::string_view action, std::string_view name, std::string_view cause)
    : std::runtime_error(fmt::format("Cannot {} \"{}\": {}.", action, name, cause)) {}

FileError::FileError(std::string_view action, std::string_view name, std::error_code cause)
    : FileError(action, name, describe_cause(cause)) {}

} // namespace parlor
