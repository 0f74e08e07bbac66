#include "model/files/input_file.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"

namespace parlor {

InputFile::InputFile(const std::filesystem::path& path) : name_(path_to_utf8(path)) {
    as_file_error(FileAction::read, name_, [&] {
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        }
        file_ = system_calls::open_to_read(path);
        size_ = system_calls::size(file_);
    });
}

InputFile InputFile::standard_input() {
    InputFile input;
    input.name_ = standard_stream;
    as_file_error(FileAction::read, input.name_, [&] {
        input.file_ = system_calls::open_standard_input();
        input.size_ = system_calls::size(input.file_);
    });
    return input;
}

std::size_t InputFile::read(std::span<char> buffer) {
    return as_file_error(FileAction::read, name_,
                         [&] { return system_calls::read(file_, buffer); });
}

std::string InputFile::read_all(std::size_t limit) {
    std::string bytes;
    std::string block(std::size_t{1} << 16, '\0');
    while (const std::size_t count = read(block)) {
        bytes.append(block, 0, count);
        if (bytes.size() > limit) {
            throw FileError(FileAction::read, name_,
                            {.kind = FileFault::Kind::too_large, .limit = limit});
        }
    }
    return bytes;
}

void InputFile::seek(std::uint64_t offset) {
    as_file_error(FileAction::read, name_, [&] { system_calls::seek(file_, offset); });
}

} // namespace parlor
