#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <system_error>

// Faults for the tests that run on Linux. Each lasts as long as its object.
namespace parlor::test {

/// Writing fails part of the way through a file, as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes_that_fit) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes_that_fit, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Root may write anywhere, so root becomes nobody meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(folder_, std::filesystem::perms(0555));
        if (user_ == 0 && ::seteuid(nobody) != 0) {
            throw std::system_error(errno, std::generic_category(), "seteuid");
        }
    }
    ~ReadOnlyFolder() {
        if (::seteuid(user_) == 0) {
            std::error_code ignored;
            std::filesystem::permissions(folder_, std::filesystem::perms(0755), ignored);
        }
    }

private:
    std::filesystem::path folder_;
    uid_t user_ = ::geteuid();
};

} // namespace parlor::test
