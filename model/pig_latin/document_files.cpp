// The Document's ways to and from files.
#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/pig_latin/document.h"

namespace parlor::pig_latin {

std::optional<FileEncoding> Document::open(const std::filesystem::path& file) {
    std::optional<Draft> opened =
        reading_within_memory(path_to_utf8(file), [&] { return read_draft(file); });
    if (!opened) {
        return std::nullopt;
    }
    opened->direction = direction();
    try {
        opened->translation =
            reading_within_memory(path_to_utf8(file), [&] { return translation_of(*opened); });
    } catch (const MarkupError& error) {
        throw DocumentError(DocumentError::Stage::translating, path_to_utf8(file), error);
    }
    replace(std::move(*opened));
    return draft_.origin->encoding;
}

void Document::save(Side side, const std::filesystem::path& file) {
    if (side == Side::source) {
        return save_draft(draft_, file);
    }
    refuse_pipe(FileAction::save, file);
    refresh();
    save_atomically(file, draft_.origin->line_ends.restore_to(translation().result()));
    std::error_code already_gone;
    draft_.origin->saved_translation = {file, last_write_time(file, already_gone)};
}

std::optional<std::filesystem::path> Document::own_file_of(Side side) const {
    if (side == Side::source) {
        return may_save_in_place(draft_) ? std::optional(file()) : std::nullopt;
    }
    const std::optional<SavedFile>& saved = draft_.origin->saved_translation;
    std::error_code gone;
    return saved && last_write_time(saved->path, gone) == saved->written && !gone
               ? std::optional(saved->path)
               : std::nullopt;
}

void Document::start_job(FileJob::Source source, const std::filesystem::path& target) {
    Task task = task_for(draft_);
    if (const auto* file = std::get_if<std::filesystem::path>(&source)) {
        task = task_for({.direction = direction(), .format = format_of(*file)});
    }
    job_ = std::make_unique<FileJob>(std::move(source), target, std::move(task));
    percent_done_ = 0;
    set_preview("");
}

FileJob::Progress Document::poll_job() {
    using enum Job::State;
    FileJob::Progress progress = job_->progress();
    percent_done_ = progress.percent;
    if (progress.state == cancelled || progress.state == failed) {
        set_preview({});
    } else if (std::string start = LineEnds().take_from(progress.preview); start != preview_) {
        set_preview(std::move(start));
    }
    if (progress.state != running) {
        job_.reset();
        percent_done_.reset();
    }
    return progress;
}

} // namespace parlor::pig_latin
