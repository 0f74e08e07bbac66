#include "model/pig_latin/file_job.h"

#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/pig_latin/stream_translator.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t preview_size = 3'000;
constexpr std::size_t text_block_size = 64 * 1024;

struct Cancelled {};

} // namespace

FileJob::FileJob(Source source, std::filesystem::path target, Direction direction, Dialect dialect)
    : source_(std::move(source)), target_(std::move(target)), direction_(direction),
      dialect_(std::move(dialect)), thread_([this] { run(); }) {}

FileJob::~FileJob() {
    cancel();
    thread_.join();
}

FileJob::Progress FileJob::progress() const {
    const std::lock_guard lock(mutex_);
    return progress_;
}

void FileJob::run() noexcept {
    State state = State::saved;
    std::string error;
    try {
        translate_and_save();
    } catch (const Cancelled&) {
        state = State::cancelled;
    } catch (const std::exception& failure) {
        state = State::failed;
        error = failure.what();
    }
    const std::lock_guard lock(mutex_);
    progress_.state = state;
    progress_.error = std::move(error);
}

void FileJob::translate_and_save() {
    AtomicFile output(target_);
    const auto write = [&](std::string_view text) {
        if (cancelled_) {
            throw Cancelled();
        }
        extend_preview(text);
        output.write(text);
    };
    if (const auto* text = std::get_if<std::string>(&source_)) {
        std::size_t done = 0;
        const auto read = [&] {
            const std::string_view block = std::string_view(*text).substr(done, text_block_size);
            report_reading(done += block.size(), text->size(), {});
            return block;
        };
        translate_stream(direction_, dialect_, read, write);
    } else {
        const auto& file = std::get<std::filesystem::path>(source_);
        TextReader reader{InputFile(file)};
        const auto read = [&] {
            const std::string_view block = reader.read();
            report_reading(reader.bytes_read(), reader.file().size().value_or(0),
                           reader.notice_about(path_to_utf8(file.filename())));
            return block;
        };
        translate_stream(direction_, dialect_, read, write);
    }
    output.commit();
}

void FileJob::report_reading(std::uint64_t done, std::uint64_t total, std::string notice) {
    const std::lock_guard lock(mutex_);
    // A file may grow while it is read.
    progress_.percent = static_cast<int>(100 * done / std::max({total, done, std::uint64_t{1}}));
    progress_.notice = std::move(notice);
}

void FileJob::extend_preview(std::string_view text) {
    const std::lock_guard lock(mutex_);
    std::string& preview = progress_.preview;
    if (preview.size() < preview_size) {
        std::size_t size = std::min(text.size(), preview_size - preview.size());
        while (size < text.size() && is_continuation_byte(text[size])) {
            ++size;
        }
        preview += text.substr(0, size);
    }
}

} // namespace parlor::pig_latin
