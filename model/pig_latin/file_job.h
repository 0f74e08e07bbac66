#pragma once

#include "model/pig_latin/dialect.h"

#include <atomic>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>
#include <variant>

namespace parlor::pig_latin {

/// Translates a long text into a file, on a thread of its own. The file is saved whole or not at
/// all.
class FileJob {
public:
    /// A file to read, or the text itself.
    using Source = std::variant<std::filesystem::path, std::string>;

    enum class State { running, saved, cancelled, failed };

    struct Progress {
        State state = State::running;
        int percent = 0;
        /// The beginning of the translation.
        std::string preview;
        /// What the user should know of the source's encoding.
        std::string notice;
        std::string error;
    };

    FileJob(Source source, std::filesystem::path target, Direction direction, Dialect dialect);
    /// Cancels, and waits for the thread.
    ~FileJob();

    /// Returns at once; the state changes a moment later.
    void cancel() { cancelled_ = true; }
    [[nodiscard]] Progress progress() const;

private:
    void run() noexcept;
    void translate_and_save();
    void report_reading(std::uint64_t done, std::uint64_t total, std::string notice);
    void extend_preview(std::string_view text);

    const Source source_;
    const std::filesystem::path target_;
    const Direction direction_;
    const Dialect dialect_;
    std::atomic<bool> cancelled_ = false;
    mutable std::mutex mutex_;
    Progress progress_;
    /// Last, so that all the above exists when it starts.
    std::thread thread_;
};

} // namespace parlor::pig_latin
