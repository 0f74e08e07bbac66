// The Document's ways to and from files.
#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/pig_latin/document.h"
#include "model/pig_latin/markup/document_file.h"
#include "model/pig_latin/markup/prose.h"
#include "model/text/text_reader.h"

namespace parlor::pig_latin {
namespace {

std::optional<ShortText> read_to_edit(const std::filesystem::path& file, Format format) {
    if (format == Format::plain) {
        return read_short_text(file, Document::editable);
    }
    refuse_pipe_or_device(FileAction::read, file);
    InputFile input(file);
    constexpr std::size_t most_bytes_in_a_character = 4;
    // One that is too large even for a job is refused by reading it.
    if (input.size() > most_bytes_in_a_character * (Document::editable.text + 1) &&
        input.size() <= largest_document) {
        return std::nullopt;
    }
    DocumentText content = read_document(std::move(input), format);
    if (!Document::editable.allows(content.text)) {
        return std::nullopt;
    }
    return ShortText{
        std::move(content.text),
        content.assumed_windows_1252 ? windows_1252_notice(path_to_utf8(file.filename())) : ""};
}

} // namespace

std::optional<std::string> Document::open(const std::filesystem::path& file) {
    Draft opened{.direction = direction(), .format = format_of(file), .file = file};
    const std::optional<ShortText> content = read_to_edit(file, opened.format);
    if (!content) {
        return std::nullopt;
    }
    opened.source.text = opened.line_ends.take_from(content->text);
    try {
        opened.translation = translation_of(opened);
    } catch (const MarkupError& error) {
        throw FileError("translate", path_to_utf8(file), error.what());
    }
    opened.hides_work = has_work_to_lose();
    replace(std::move(opened));
    return content->notice;
}

void Document::save(Side side, const std::filesystem::path& file) {
    refuse_pipe(FileAction::save, file);
    std::string text;
    if (side == Side::result) {
        refresh();
        text = translation().result();
    } else if (format() == Format::html) {
        // The page must say that it is now UTF-8.
        Prose(source(), format()).append_between_words(text, {0, source().size()});
    } else {
        text = source();
    }
    save_atomically(file, draft_.line_ends.restore_to(text));
    note_secured();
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
    using enum FileJob::State;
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
