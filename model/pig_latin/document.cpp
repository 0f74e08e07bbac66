#include "model/pig_latin/document.h"
#include "model/pig_latin/editing/finding.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor::pig_latin {
namespace {

Draft without_translation(const Draft& draft) {
    return {draft.direction, draft.format, draft.source, draft.origin};
}

} // namespace

bool Document::is_too_long(std::string_view source) const {
    constexpr std::size_t most_typed_at_once = 64;
    return source.size() > draft_.source.text.size() + most_typed_at_once &&
           !editable_size.allows(source);
}

void Document::edit(History::Edit edit) {
    move_caret(Side::source, history_.edit(draft_, std::move(edit), source_caret_));
}

Task Document::task_for(const Draft& draft) const {
    Task task{draft.direction, options_.dialect, draft.format};
    if (draft.direction == Direction::to_english && overruled_) {
        task.dialect = *overruled_;
        task.dialect.kept = options_.dialect.kept;
    } else if (draft.own_work != draft.fingerprint()) {
        task.detect = Unknowns{};
    }
    return task;
}

Translation Document::translation_of(const Draft& draft) const {
    return draft.is_blank() ? Translation() : Translation(draft.source.text, task_for(draft));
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

void Document::swap() { // NOLINT(bugprone-exception-escape)
    const bool back = direction() == Direction::to_english;
    Draft other = without_translation(draft_);
    other.direction = back ? Direction::to_pig_latin : Direction::to_english;
    if (translation().source() == source() && !translation().is_pig_latin_twice() &&
        !translation().was_english_already()) {
        refresh();
        other.source.text = translation().result();
        other.own_work = other.fingerprint();
        other.origin = std::make_shared<Origin>(*draft_.origin);
        other.origin->swapped = true;
        other.origin->saved_translation = {};
        // A file's unsaved edits are set aside, but typed text lives on only as this translation.
        const bool unsaved = file().empty() && draft_.origin->secured != draft_.fingerprint();
        other.origin->secured = unsaved ? std::nullopt : other.own_work;
    } else {
        other.origin->saved_translation = {};
    }
    other.translation = translation_of(other);
    replace(std::move(other));
}

void Document::redo() {
    Draft replaced = without_translation(draft_);
    step(&History::redo);
    set_aside(std::move(replaced));
}

void Document::note_secured() {
    if (file().empty()) {
        draft_.origin->secured = draft_.fingerprint();
    }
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
    if (draft_.translation.pick(index, reading)) {
        set_preview({});
    }
    if (caret_side_ == Side::result) {
        caret_ = translation().passages()[index].result.end;
    }
}

Dialect Document::dialect() const {
    const Task task = task_for(draft_);
    return task.detects() && has_result() ? translation().dialect() : task.dialect;
}

bool Document::is_up_to_date() const {
    return translation().source() == source() &&
           (source().empty() || draft_.options_version == options_version_);
}

std::vector<Draft> Document::unsaved() const {
    std::vector<Draft> drafts = {without_translation(draft_)};
    drafts.insert(drafts.end(), set_aside_.rbegin(), set_aside_.rend());
    std::erase_if(drafts, [](const Draft& draft) { return !draft.is_unsaved(); });
    return drafts;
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

std::optional<WordFacts> Document::word_near_caret() const {
    constexpr std::size_t farthest = 12;
    std::optional<WordFacts> word = word_at_caret();
    const std::size_t caret = std::min(source_caret_, source().size());
    for (std::size_t back = 1;
         !word && format() == Format::plain && back <= std::min(caret, farthest); ++back) {
        word = is_continuation_byte(source()[caret - back])
                   ? std::nullopt
                   : facts_of_word_at(source(), caret - back, direction(), dialect());
    }
    return word;
}

std::optional<Document::Match> Document::find(std::string_view wanted) {
    const auto text_of = [&](Side side) -> const std::string& {
        return side == Side::source ? source() : preview_ ? *preview_ : translation().result();
    };
    const Side here = caret_side_;
    const Side there = here == Side::source ? Side::result : Side::source;
    // A box that has just selected a match may report its caret at either end of that.
    const bool at_match = match_ && match_->side == here && caret_ == match_->place.begin;
    for (const auto& [side, from] :
         {std::pair(here, at_match ? match_->place.end : caret_), {here, 0}, {there, 0}}) {
        if (const std::optional<Range> place = find_ignoring_case(text_of(side), wanted, from)) {
            move_caret(side, place->end);
            match_ = Match{side, *place};
            return match_;
        }
    }
    return std::nullopt;
}

void Document::replace(Draft draft) {
    draft.options_version = options_version_;
    Draft replaced = without_translation(draft_);
    history_.replace(draft_, std::move(draft), source_caret_);
    set_aside(std::move(replaced));
    ++sources_;
    move_caret(Side::source, 0);
    set_preview({});
}

/// Clear is how a typed text is thrown away, so that is set aside only when a file replaces it.
void Document::set_aside(Draft replaced) {
    const bool involves_file = !replaced.origin->file.empty() || !file().empty();
    if (involves_file && replaced.origin != draft_.origin && replaced.is_unsaved()) {
        set_aside_.push_back(std::move(replaced));
    }
}

void Document::step(std::size_t (History::*take)(Draft&)) {
    const std::string result = translation().result();
    move_caret(Side::source, (history_.*take)(draft_));
    std::erase_if(set_aside_, [&](const Draft& aside) { return aside.origin == draft_.origin; });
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
