#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <thread>

namespace parlor::test {

/// Replaces a file with a pipe that never ends, so that a job on it can only be cancelled.
class EndlessText {
public:
    explicit EndlessText(const std::filesystem::path& file) {
        std::filesystem::remove(file);
        // Being a reader too, it neither waits for one nor gets a signal when that leaves.
        if (mkfifo(file.c_str(), 0600) != 0 ||
            (pipe_ = open(file.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)) < 0) {
            throw std::system_error(errno, std::generic_category(), "making a pipe");
        }
        writer_ = std::jthread([pipe = pipe_](const std::stop_token& stop) {
            constexpr std::string_view line = "igpay enpay\n";
            while (!stop.stop_requested()) {
                [[maybe_unused]] const auto none_if_full = write(pipe, line.data(), line.size());
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
            close(pipe);
        });
    }

private:
    int pipe_ = -1;
    std::jthread writer_;
};

} // namespace parlor::test
