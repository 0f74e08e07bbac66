// The part of TranslatorController that opens and saves files, and sends long texts to one.
#include "controller/translator/translator_controller.h"

#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <fmt/core.h>

namespace parlor {

using pig_latin::Direction;
using pig_latin::FileJob;

namespace {

std::string quoted_name(const std::filesystem::path& file) {
    return '"' + path_to_utf8(file.filename()) + '"';
}

} // namespace

void TranslatorController::files_dropped(const std::vector<std::filesystem::path>& files) {
    if (job_) {
        view_.warn("A long text is still being translated. Wait for it, or cancel it.");
    } else if (files.size() != 1) {
        view_.warn("Please drop one file at a time.");
    } else {
        try {
            open(files.front());
        } catch (const FileError& error) {
            view_.warn(error.what());
        }
        show();
    }
}

void TranslatorController::open(const std::filesystem::path& file) {
    const std::optional<ShortText> content = read_short_text(file, editable);
    if (!content) {
        start_job(file, file);
        return;
    }
    Document opened{.direction = document_.direction, .file = file};
    opened.source = opened.line_ends.take_from(content->text);
    replace_document(std::move(opened));
    update_translation();
    if (!content->notice.empty()) {
        message_ = content->notice;
    } else {
        message_ = shows_translation() ? "Opened " + quoted_name(file) + "."
                                       : quoted_name(file) + " holds no text.";
    }
}

void TranslatorController::save() {
    if (const auto file =
            view_.ask_file_to_save("Save Translation", suggest_name(document_.file))) {
        message_.clear();
        save_atomically(*file, document_.line_ends.restore_to(document_.translation.result()));
        message_ = "Saved " + quoted_name(*file) + ".";
    }
}

std::filesystem::path
TranslatorController::suggest_name(const std::filesystem::path& origin) const {
    const char* name =
        document_.direction == Direction::to_english ? "english.txt" : "pig-latin.txt";
    if (origin.empty()) {
        return name;
    }
    return origin.parent_path() / origin.stem().concat("-").concat(name);
}

bool TranslatorController::is_too_long(std::string_view text) const {
    // A key press is never refused, even in a text that is at the limit.
    constexpr std::size_t most_typed_at_once = 64;
    return text.size() > document_.source.size() + most_typed_at_once && !editable.allows(text);
}

void TranslatorController::translate_long_text(std::string text) {
    if (!job_) {
        start_job(std::move(text), {});
    }
    show();
}

void TranslatorController::start_job(FileJob::Source source, const std::filesystem::path& origin) {
    const std::string reason =
        fmt::format("A text of over {} characters, or {} on a line, goes straight to a file.",
                    with_commas(editable.text), with_commas(editable.line));
    message_ = reason;
    show();
    const auto target =
        view_.ask_file_to_save("Too Long to Edit: Save Its Translation", suggest_name(origin));
    if (!target) {
        message_ = reason + " None was chosen.";
        return;
    }
    job_target_ = *target;
    job_ = std::make_unique<FileJob>(std::move(source), *target, document_.direction,
                                     options_.dialect);
    percent_done_ = 0;
    message_ = "Translating into " + quoted_name(*target) + ". Escape cancels.";
    preview_ = "";
    view_.show_result("", {});
}

void TranslatorController::check_progress() {
    if (!job_) {
        return;
    }
    const FileJob::Progress progress = job_->progress();
    percent_done_ = progress.percent;
    if (preview_ != progress.preview) {
        preview_ = progress.preview;
        view_.show_result(LineEnds().take_from(progress.preview) + "…", {});
    }
    if (progress.state == FileJob::State::saved) {
        message_ = trim_white_space("Saved " + quoted_name(job_target_) + ". " + progress.notice);
    } else if (progress.state != FileJob::State::running) {
        message_ = progress.state == FileJob::State::cancelled ? "Cancelled. Nothing was saved."
                                                               : "Nothing was saved.";
        show_result();
    }
    if (progress.state != FileJob::State::running) {
        job_.reset();
    }
    show();
    if (progress.state == FileJob::State::failed) {
        view_.warn(progress.error);
    }
}

} // namespace parlor
