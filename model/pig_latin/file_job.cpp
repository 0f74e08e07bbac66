#include "model/pig_latin/file_job.h"

#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/pig_latin/stream_translator.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t preview_size = 3'000;
constexpr std::size_t text_block_size = 64 * 1024;

} // namespace

FileJob::FileJob(Source source, std::filesystem::path target, Direction direction, Dialect dialect)
    : source_(std::move(source)), target_(std::move(target)), direction_(direction),
      dialect_(std::move(dialect)),
      job_([this](const Job::Step& step) { translate_and_save(step); }) {}

FileJob::Progress FileJob::progress() const {
    // In the order of Job::State.
    constexpr std::array states = {State::running, State::saved, State::cancelled, State::failed};
    const Job::Status status = job_.status();
    const std::scoped_lock lock(mutex_);
    return {states.at(static_cast<std::size_t>(status.state)), status.percent, preview_, notice_,
            status.error};
}

void FileJob::translate_and_save(const Job::Step& step) {
    refuse_pipe("save", target_);
    AtomicFile output(target_);
    const auto write = [&](std::string_view text) {
        extend_preview(text);
        output.write(text);
    };
    if (const auto* text = std::get_if<std::string>(&source_)) {
        std::size_t done = 0;
        const auto read = [&] {
            const std::string_view block = std::string_view(*text).substr(done, text_block_size);
            step(done += block.size(), text->size());
            return block;
        };
        translate_stream(direction_, dialect_, read, write);
    } else {
        const auto& file = std::get<std::filesystem::path>(source_);
        TextReader reader{InputFile(file)};
        const auto read = [&] {
            const std::string_view block = reader.read();
            step(reader.bytes_read(), reader.file().size().value_or(0));
            const std::scoped_lock lock(mutex_);
            notice_ = reader.notice_about(path_to_utf8(file.filename()));
            return block;
        };
        translate_stream(direction_, dialect_, read, write);
    }
    output.commit();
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
