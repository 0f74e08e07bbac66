#include "model/pig_latin/document.h"

#include "model/pig_latin/words/characters.h"

#include <algorithm>
#include <utility>

namespace parlor::pig_latin {
namespace {

std::size_t fingerprint(const std::string& text) {
    return std::hash<std::string>()(text);
}

bool is_only_space(std::string_view text) {
    while (!text.empty() && character_at(text, 0).kind == Kind::space) {
        text.remove_prefix(character_at(text, 0).size);
    }
    return text.empty();
}

} // namespace

bool Document::is_too_long(std::string_view source) const {
    constexpr std::size_t most_typed_at_once = 64;
    return source.size() > draft_.source.text.size() + most_typed_at_once &&
           !editable.allows(source);
}

void Document::edit(History::Edit edit) {
    move_caret(Side::source, history_.edit(draft_, std::move(edit), source_caret_));
}

Task Document::task_for(const Draft& draft) const {
    Task task{draft.direction, options_.dialect, draft.format};
    if (draft.direction == Direction::to_english && overruled_) {
        task.dialect = *overruled_;
        task.dialect.kept = options_.dialect.kept;
    } else if (draft.own_work != fingerprint(draft.source.text)) {
        task.detect = Unknowns{};
    }
    return task;
}

Translation Document::translation_of(const Draft& draft) const {
    return is_only_space(draft.source.text) ? Translation()
                                            : Translation(draft.source.text, task_for(draft));
}

void Document::translate() {
    Translation fresh = translation_of(draft_);
    fresh.keep_picks_of(draft_.translation);
    draft_.translation = std::move(fresh);
    draft_.options_version = options_version_;
    set_preview({});
}

void Document::refresh() {
    if (preview_ || !is_up_to_date()) {
        translate();
    }
}

void Document::swap() {
    const bool back = direction() == Direction::to_english;
    Draft other{.direction = back ? Direction::to_pig_latin : Direction::to_english,
                .format = format(),
                .source = draft_.source,
                .file = draft_.file,
                .line_ends = draft_.line_ends,
                .swapped = draft_.swapped};
    if (translation().source() == source() && !translation().is_pig_latin_twice()) {
        refresh();
        other.source.text = translation().result();
        other.swapped = true;
        other.own_work = fingerprint(other.source.text);
    }
    if (draft_.secured == fingerprint(source())) {
        other.secured = fingerprint(other.source.text);
    }
    other.translation = translation_of(other);
    replace(std::move(other));
}

void Document::note_secured() {
    draft_.secured = fingerprint(source());
}

void Document::save_options(const std::function<void(Options&)>& change) {
    const Options before = options_;
    change(options_);
    store_.update(
        [before, after = options_](Settings& settings) { write_options(settings, before, after); });
}

void Document::change_options(const std::function<void(Options&)>& change) {
    save_options(change);
    translate_if_shown();
}

void Document::change_dialect(const std::function<void(Dialect&)>& change) {
    if (direction() == Direction::to_pig_latin) {
        return change_options([&](Options& options) { change(options.dialect); });
    }
    overruled_ = dialect();
    overruled_->lenient = false;
    change(*overruled_);
    translate_if_shown();
}

void Document::toggle_detection() {
    overruled_ = overruled_ ? std::nullopt : std::optional(options_.dialect);
    translate_if_shown();
}

void Document::set_format(Format format) {
    draft_.format = format;
    translate_if_shown();
}

void Document::translate_if_shown() {
    ++options_version_;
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

void Document::zoom_by(int steps) {
    const std::ptrdiff_t step = std::ranges::find(zoom_steps, options_.zoom) - zoom_steps.begin();
    set_zoom(*(zoom_steps.begin() +
               std::clamp<std::ptrdiff_t>(step + steps, 0, std::ssize(zoom_steps) - 1)));
}

void Document::set_zoom(int percent) {
    save_options([&](Options& options) { options.zoom = percent; });
}

void Document::move_caret(Side side, std::size_t position) {
    caret_side_ = side;
    caret_ = position;
    source_caret_ = side == Side::source ? position : source_caret_;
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

Dialect Document::dialect() const {
    const Task task = task_for(draft_);
    return task.detects() && has_result() ? translation().dialect() : task.dialect;
}

bool Document::is_blank() const {
    return is_only_space(source());
}

bool Document::is_up_to_date() const {
    return translation().source() == source() &&
           (source().empty() || draft_.options_version == options_version_);
}

bool Document::has_work_to_lose() const {
    return draft_.source.typed > most_lost_unasked && !is_blank() &&
           draft_.secured != fingerprint(source());
}

const Passage* Document::passage_at_caret() const {
    const std::optional<std::size_t> index = index_at_caret();
    return index ? &translation().passages()[*index] : nullptr;
}

std::optional<WordFacts> Document::word_at_caret() const {
    if (const std::optional<std::size_t> index = index_at_caret()) {
        return translation().facts(*index);
    }
    // Only the whole of a document tells its prose from its code.
    return caret_side_ == Side::source && format() == Format::plain
               ? facts_of_word_at(source(), caret_, direction(), dialect())
               : std::nullopt;
}

void Document::replace(Draft draft) {
    draft.options_version = options_version_;
    draft.hides_work |= draft_.hides_work;
    history_.replace(draft_, std::move(draft), source_caret_);
    ++sources_;
    move_caret(Side::source, 0);
    set_preview({});
}

void Document::step(std::size_t (History::*take)(Draft&)) {
    const std::string result = translation().result();
    move_caret(Side::source, (history_.*take)(draft_));
    ++sources_;
    if (preview_ || translation().result() != result) {
        set_preview({});
    }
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
