#pragma once

#include "model/jobs/job.h"
#include "model/pig_latin/task.h"

#include <filesystem>
#include <mutex>
#include <string>
#include <variant>

namespace parlor::pig_latin {

/// Translates a long text into a file, on a thread of its own. The file is saved whole or not at
/// all.
class FileJob {
public:
    /// A file to read, or the text itself.
    using Source = std::variant<std::filesystem::path, std::string>;

    struct Progress : Job::Status {
        /// The beginning of the translation.
        std::string preview;
        bool assumed_windows_1252 = false;
        /// Set once it is saved, if the dialect was worked out.
        std::optional<Dialect> detected;
    };

    /// Its destructor cancels, and waits for the thread.
    FileJob(Source source, std::filesystem::path target, Task task);

    /// Returns at once; the state changes a moment later.
    void cancel() { job_.cancel(); }
    [[nodiscard]] Progress progress() const;

private:
    void translate_and_save(const Job::Step& step);
    void extend_preview(std::string_view text);

    const Source source_;
    const std::filesystem::path target_;
    const Task task_;
    mutable std::mutex mutex_;
    std::string preview_;
    bool assumed_windows_1252_ = false;
    std::optional<Dialect> detected_;
    Job job_;
};

} // namespace parlor::pig_latin
