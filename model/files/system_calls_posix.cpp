#include "model/files/system_calls.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

namespace parlor::system_calls {
namespace {

constexpr mode_t usual_permissions = 0666;
constexpr const char* own_descriptors = "/proc/self/fd/";

/// Repeats a call that a signal interrupts, and throws if it fails.
template <typename Call>
auto checked(Call call) {
    while (true) {
        const auto result = call();
        if (result >= 0) {
            return result;
        }
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category());
        }
    }
}

Descriptor open_file(const std::filesystem::path& file, int flags) {
    return Descriptor(
        checked([&] { return ::open(file.c_str(), flags | O_CLOEXEC, usual_permissions); }));
}

struct stat status_of(const Descriptor& file) {
    struct stat status {};
    checked([&] { return ::fstat(file.number(), &status); });
    return status;
}

/// The lock marks a draft as in use. Where there are no locks, no draft is swept either.
void mark_in_use(const Descriptor& draft) {
    while (::flock(draft.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
}

Descriptor create_named_draft(const std::filesystem::path& draft) {
    while (true) {
        Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_EXCL);
        mark_in_use(file);
        // Another program may have swept it away just before it was marked.
        if (::access(draft.c_str(), F_OK) == 0 || errno != ENOENT) {
            return file;
        }
    }
}

} // namespace

void close(int descriptor) noexcept {
    ::close(descriptor);
}

Descriptor open_to_read(const std::filesystem::path& file) {
    return open_file(file, O_RDONLY);
}

Descriptor open_standard_input() {
    return Descriptor(checked([] { return ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0); }));
}

Descriptor open_standard_output() {
    return Descriptor(checked([] { return ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0); }));
}

Descriptor open_to_append(const std::filesystem::path& file) {
    return open_file(file, O_WRONLY | O_APPEND);
}

std::filesystem::path end_of_links(std::filesystem::path path) {
    for (std::error_code ignored; is_symlink(path, ignored);) {
        // Throws for a circle, or for a link that the system will not follow for this user.
        static_cast<void>(status(path));
        path = path.parent_path() / read_symlink(path);
    }
    return absolute(path);
}

Descriptor open_or_create(const std::filesystem::path& file) {
    return open_file(file, O_RDWR | O_CREAT);
}

Descriptor create_draft(const std::filesystem::path& draft, const std::filesystem::path& target) {
    Descriptor file(
        ::open(draft.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_permissions));
    if (file.number() < 0 || ::access(own_descriptors, X_OK) != 0) {
        file = create_named_draft(draft);
    } else {
        mark_in_use(file);
    }
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
        // Best effort: some file systems have no owners or permissions.
        [[maybe_unused]] const int ignored = ::fchown(file.number(), old.st_uid, old.st_gid);
        ::fchmod(file.number(), old.st_mode & 0777);
    }
    return file;
}

void publish(Descriptor file, const std::filesystem::path& draft,
             const std::filesystem::path& target) {
    checked([&] { return ::fsync(file.number()); });
    if (::access(draft.c_str(), F_OK) != 0) {
        const std::string unnamed = own_descriptors + std::to_string(file.number());
        checked([&] {
            return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW);
        });
    }
    checked([&] { return std::rename(draft.c_str(), target.c_str()); });
    // Makes the new name survive a power cut. The file is saved even where this fails.
    const Descriptor folder(::open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    ::fsync(folder.number());
}

void remove_if_abandoned(const std::filesystem::path& draft) noexcept {
    const Descriptor file(::open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (::flock(file.number(), LOCK_SH | LOCK_NB) == 0) {
        ::unlink(draft.c_str());
    }
}

std::size_t read(const Descriptor& file, std::span<char> buffer) {
    return static_cast<std::size_t>(
        checked([&] { return ::read(file.number(), buffer.data(), buffer.size()); }));
}

void write(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(static_cast<std::size_t>(
            checked([&] { return ::write(file.number(), bytes.data(), bytes.size()); })));
    }
}

void seek(const Descriptor& file, std::uint64_t offset) {
    checked([&] { return ::lseek(file.number(), static_cast<off_t>(offset), SEEK_SET); });
}

std::optional<std::uint64_t> size(const Descriptor& file) {
    const struct stat status = status_of(file);
    return S_ISREG(status.st_mode) ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

bool is_terminal(const Descriptor& file) {
    return ::isatty(file.number()) != 0;
}

FileIdentity identity(const Descriptor& file) {
    const struct stat status = status_of(file);
    return S_ISREG(status.st_mode) ? FileIdentity{status.st_dev, status.st_ino} : FileIdentity{};
}

bool try_lock(const Descriptor& file) {
    if (::flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno == EWOULDBLOCK || errno == EINTR) {
        return false;
    }
    throw std::system_error(errno, std::generic_category());
}

} // namespace parlor::system_calls
