#include "model/pig_latin/document.h"

#include "model/files/atomic_file.h"
#include "model/files/special_files.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor::pig_latin {

bool Document::is_too_long(std::string_view source) const {
    constexpr std::size_t most_typed_at_once = 64;
    return source.size() > draft_.source.size() + most_typed_at_once && !editable.allows(source);
}

void Document::translate() {
    Translation fresh;
    if (!is_blank()) {
        fresh = {draft_.source, draft_.direction, options_.dialect};
        fresh.keep_picks_of(draft_.translation);
    }
    draft_.translation = std::move(fresh);
    set_preview({});
}

void Document::swap() {
    const bool back = direction() == Direction::to_english;
    replace({.direction = back ? Direction::to_pig_latin : Direction::to_english,
             .source = is_up_to_date() ? translation().result() : source(),
             .file = draft_.file,
             .line_ends = draft_.line_ends});
    translate();
}

void Document::undo() {
    replace(std::exchange(replaced_, std::nullopt).value());
}

void Document::change_options(const std::function<void(Options&)>& change) {
    const Options before = options_;
    change(options_);
    store_.update(
        [before, after = options_](Settings& settings) { write_options(settings, before, after); });
    if (options_.as_you_type || has_result()) {
        translate();
    }
}

bool Document::keep_words(std::string_view list) {
    KeptWords words;
    words.add(list);
    if (!may_save(words, options_.dialect.kept)) {
        return false;
    }
    change_options([&](Options& options) { options.dialect.kept = std::move(words); });
    return true;
}

void Document::move_caret(Side side, std::size_t position) {
    caret_side_ = side;
    caret_ = position;
}

Range Document::go_to_next_doubtful_word() {
    const std::vector<Range> words = translation().doubtful_words();
    const auto next = std::ranges::find_if(
        words, [&](Range word) { return caret_side_ == Side::source || word.begin > caret_; });
    const Range word = next != words.end() ? *next : words.at(0);
    move_caret(Side::result, word.end);
    return word;
}

void Document::pick(std::size_t reading) {
    const std::size_t index = index_at_caret().value();
    draft_.translation.pick(index, reading);
    if (caret_side_ == Side::result) {
        caret_ = translation().passages()[index].result.end;
    }
}

std::optional<std::string> Document::open(const std::filesystem::path& file) {
    const std::optional<ShortText> content = read_short_text(file, editable);
    if (!content) {
        return std::nullopt;
    }
    Draft opened{.direction = draft_.direction, .file = file};
    opened.source = opened.line_ends.take_from(content->text);
    replace(std::move(opened));
    translate();
    return content->notice;
}

void Document::save(const std::filesystem::path& file) const {
    refuse_pipe("save", file);
    save_atomically(file, draft_.line_ends.restore_to(translation().result()));
}

void Document::start_job(FileJob::Source source, const std::filesystem::path& target) {
    job_ = std::make_unique<FileJob>(std::move(source), target, direction(), options_.dialect);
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

bool Document::is_blank() const {
    return trim_white_space(draft_.source).empty();
}

const Passage* Document::passage_at_caret() const {
    const std::optional<std::size_t> index = index_at_caret();
    return index ? &translation().passages()[*index] : nullptr;
}

std::optional<WordFacts> Document::word_at_caret() const {
    if (const std::optional<std::size_t> index = index_at_caret()) {
        return translation().facts(*index);
    }
    return caret_side_ == Side::source
               ? facts_of_word_at(source(), caret_, direction(), options_.dialect)
               : std::nullopt;
}

void Document::replace(Draft draft) {
    if (!source().empty() || !translation().result().empty()) {
        replaced_ = std::move(draft_);
    }
    draft_ = std::move(draft);
    ++sources_;
    move_caret(Side::source, 0);
    set_preview({});
}

void Document::set_preview(std::optional<std::string> preview) {
    preview_ = std::move(preview);
    ++results_;
}

/// The translation knows the words of the source only while that has not been edited.
std::optional<std::size_t> Document::index_at_caret() const {
    const bool in_source = caret_side_ == Side::source;
    if (preview_ || (in_source && !is_up_to_date())) {
        return std::nullopt;
    }
    return translation().passage_at(in_source ? &Passage::source : &Passage::result, caret_);
}

} // namespace parlor::pig_latin
