#include "model/files/system_calls.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <string>
#include <system_error>

namespace parlor::system_calls {
namespace {

constexpr std::size_t most_bytes_at_once = 1 << 30;

template <typename Result>
Result checked(Result result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

[[noreturn]] void throw_last_error() {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

[[noreturn]] void throw_busy() {
    throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
}

/// Virus scanners, indexers and OneDrive hold a file open for a while after it has changed.
/// Repeats `is_over` until it is true, for five seconds at most.
template <typename Attempt>
void outwait_holder(Attempt is_over) {
    const ULONGLONG deadline = GetTickCount64() + 5000;
    while (!is_over()) {
        if (GetTickCount64() >= deadline) {
            throw_busy();
        }
        Sleep(25);
    }
}

Descriptor open_file(const std::filesystem::path& file, int flags) {
    _doserrno = 0;
    const int number = _wopen(file.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    if (number < 0 && _doserrno == ERROR_SHARING_VIOLATION) {
        throw_busy();
    }
    return Descriptor(checked(number));
}

/// Unless deletion is shared, which _wopen cannot do, an open file can't be renamed, and one that
/// is being replaced won't open.
HANDLE open_shared(const std::filesystem::path& file, DWORD access, DWORD disposition) {
    return CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

Descriptor descriptor_of(HANDLE handle, int flags) {
    return Descriptor(checked(_open_osfhandle(reinterpret_cast<intptr_t>(handle), flags)));
}

HANDLE handle_of(const Descriptor& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.number()));
}

/// A console gives text outside ASCII only as UTF-16. Ctrl+Z ends the input.
std::size_t read_console(HANDLE console, std::span<char> buffer) {
    // A unit becomes three bytes at most. The last is kept for the second half of a pair.
    std::wstring units(std::clamp<std::size_t>(buffer.size() / 3, 2, 4096), L'\0');
    DWORD count = 0;
    if (!ReadConsoleW(console, units.data(), static_cast<DWORD>(units.size() - 1), &count,
                      nullptr)) {
        throw_last_error();
    }
    if (count == 0 || units[0] == L'\x1A') {
        return 0;
    }
    if (DWORD more = 0; IS_HIGH_SURROGATE(units[count - 1]) &&
                        ReadConsoleW(console, &units[count], 1, &more, nullptr)) {
        count += more;
    }
    return static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, units.data(), static_cast<int>(count), buffer.data(),
                            static_cast<int>(buffer.size()), nullptr, nullptr));
}

} // namespace

void close(int descriptor) noexcept {
    _close(descriptor);
}

Descriptor open_to_read(const std::filesystem::path& file) {
    HANDLE handle = INVALID_HANDLE_VALUE;
    outwait_holder([&] {
        handle = open_shared(file, GENERIC_READ, OPEN_EXISTING);
        return handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
    });
    if (handle == INVALID_HANDLE_VALUE) {
        return open_file(file, _O_RDONLY); // for its error, in the terms that callers know
    }
    return descriptor_of(handle, _O_RDONLY);
}

Descriptor open_standard_input() {
    Descriptor input(checked(_dup(0)));
    _setmode(input.number(), _O_BINARY);
    return input;
}

Descriptor open_standard_output() {
    return Descriptor(checked(_dup(1)));
}

Descriptor open_to_append(const std::filesystem::path& file) {
    return open_file(file, _O_WRONLY | _O_APPEND);
}

Descriptor open_or_create(const std::filesystem::path& file) {
    return open_file(file, _O_RDWR | _O_CREAT);
}

// MinGW's std::filesystem sees no links, so Windows is asked where an open file really is.
std::filesystem::path end_of_links(std::filesystem::path path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return absolute(path);
    }
    const HANDLE handle = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        throw_last_error();
    }
    const Descriptor file = descriptor_of(handle, _O_RDONLY);
    constexpr DWORD longest_path = 32768;
    std::wstring target(longest_path, L'\0');
    target.resize(GetFinalPathNameByHandleW(handle, target.data(), longest_path, 0));
    if (target.empty()) {
        throw_last_error();
    }
    // The name comes as \\?\C:\folder or \\?\UNC\server, which std::filesystem cannot take apart.
    return target.starts_with(LR"(\\?\UNC\)") ? L'\\' + target.substr(7) : target.substr(4);
}

// A new file inherits its folder's permissions, which is what Windows programs rely on.
Descriptor create_draft(const std::filesystem::path& draft, const std::filesystem::path&) {
    const HANDLE handle = open_shared(draft, GENERIC_WRITE, CREATE_NEW);
    if (handle == INVALID_HANDLE_VALUE) {
        return open_file(draft, _O_WRONLY | _O_CREAT | _O_EXCL); // for its error
    }
    return descriptor_of(handle, _O_WRONLY);
}

// The draft stays open until it has its new name, or it would look abandoned.
void publish(Descriptor file, const std::filesystem::path& draft,
             const std::filesystem::path& target) {
    checked(_commit(file.number()));
    outwait_holder([&] {
        if (MoveFileExW(draft.c_str(), target.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        // A target that is open gives the first of these, and a draft the second.
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) {
            throw_last_error();
        }
        return false;
    });
}

// Sharing nothing, this opens only a file that no one else has open.
void remove_if_abandoned(const std::filesystem::path& draft) noexcept {
    const HANDLE handle =
        CreateFileW(draft.c_str(), DELETE, 0, nullptr, OPEN_EXISTING,
                    FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
}

std::size_t read(const Descriptor& file, std::span<char> buffer) {
    if (is_terminal(file)) {
        return read_console(handle_of(file), buffer);
    }
    const auto wanted = static_cast<unsigned>(std::min(buffer.size(), most_bytes_at_once));
    return static_cast<std::size_t>(checked(_read(file.number(), buffer.data(), wanted)));
}

void write(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto offered = static_cast<unsigned>(std::min(bytes.size(), most_bytes_at_once));
        bytes.remove_prefix(
            static_cast<std::size_t>(checked(_write(file.number(), bytes.data(), offered))));
    }
}

void seek(const Descriptor& file, std::uint64_t offset) {
    checked(_lseeki64(file.number(), static_cast<std::int64_t>(offset), SEEK_SET));
}

std::optional<std::uint64_t> size(const Descriptor& file) {
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(checked(_filelengthi64(file.number())));
}

// _isatty is also true of NUL.
bool is_terminal(const Descriptor& file) {
    DWORD mode = 0;
    return GetFileType(handle_of(file)) == FILE_TYPE_CHAR && GetConsoleMode(handle_of(file), &mode);
}

FileIdentity identity(const Descriptor& file) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(handle_of(file)) == FILE_TYPE_DISK) {
        GetFileInformationByHandle(handle_of(file), &about);
    }
    return {about.dwVolumeSerialNumber,
            std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow};
}

bool try_lock(const Descriptor& file) {
    OVERLAPPED from_start{};
    if (LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                   &from_start)) {
        return true;
    }
    if (GetLastError() == ERROR_LOCK_VIOLATION) {
        return false;
    }
    throw_last_error();
}

} // namespace parlor::system_calls
