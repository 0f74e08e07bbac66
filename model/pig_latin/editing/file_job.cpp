#include "model/pig_latin/editing/file_job.h"

#include "model/files/atomic_file.h"
#include "model/files/special_files.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t preview_size = 3'000;

} // namespace

FileJob::FileJob(Source source, std::filesystem::path target, Task task)
    : source_(std::move(source)), target_(std::move(target)), task_(std::move(task)),
      job_([this](const Job::Step& step) { translate_and_save(step); }) {}

FileJob::Progress FileJob::progress() const {
    const Job::Status status = job_.status();
    const std::scoped_lock lock(mutex_);
    return {status, preview_, assumed_windows_1252_, detected_};
}

void FileJob::translate_and_save(const Job::Step& step) {
    refuse_pipe(FileAction::save, target_);
    AtomicFile output(target_);
    const auto* file = std::get_if<std::filesystem::path>(&source_);
    const Receiver receiver{
        .write =
            [&](std::string_view text) {
                extend_preview(text);
                output.write(text);
            },
        .progress =
            [&](std::uint64_t done, std::uint64_t total, bool assumed_windows_1252) {
                step(done, total);
                const std::scoped_lock lock(mutex_);
                assumed_windows_1252_ = assumed_windows_1252;
            }};
    const Dialect dialect = file != nullptr
                                ? translate_file(task_, InputFile(*file), receiver)
                                : translate_text(task_, std::get<std::string>(source_), receiver);
    output.commit();
    const std::scoped_lock lock(mutex_);
    detected_ = task_.detects() ? std::optional(dialect) : std::nullopt;
}

void FileJob::extend_preview(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (preview_.size() < preview_size) {
        std::size_t size = std::min(text.size(), preview_size - preview_.size());
        while (size < text.size() && is_continuation_byte(text[size])) {
            ++size;
        }
        preview_ += text.substr(0, size);
    }
}

} // namespace parlor::pig_latin
