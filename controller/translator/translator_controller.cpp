#include "controller/translator/translator_controller.h"

#include "controller/shell/command_table.h"
#include "controller/translator/translator_text.h"
#include "model/files/file_error.h"
#include "model/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {

using pig_latin::Direction;
using pig_latin::Options;
using pig_latin::Passage;
using pig_latin::Suffix;

TranslatorController::TranslatorController(TranslatorView& view, Store& store, Clipboard& clipboard)
    : view_(view), store_(store), clipboard_(clipboard),
      options_(pig_latin::read_options(store.read())) {}

void TranslatorController::start() {
    show();
    view_.focus_source();
}

void TranslatorController::run(TranslatorCommand command) {
    if (!screen().enabled.at(command)) {
        return;
    }
    try {
        perform(command);
    } catch (const FileError& error) {
        view_.warn(error.what());
    }
    show();
}

void TranslatorController::perform(TranslatorCommand command) {
    switch (command) {
    case TranslatorCommand::open:
        if (const auto file = view_.ask_file_to_open()) {
            open(*file);
        }
        return;
    case TranslatorCommand::save:
        return save();
    case TranslatorCommand::cancel:
        return job_->cancel();
    case TranslatorCommand::translate:
        return translate();
    case TranslatorCommand::clear:
        return clear();
    case TranslatorCommand::undo:
        return undo();
    case TranslatorCommand::copy:
        return copy();
    case TranslatorCommand::swap:
        return swap();
    case TranslatorCommand::next_marked_word:
        return go_to_next_marked_word();
    case TranslatorCommand::next_reading:
        return pick((screen().chosen_reading + 1) % screen().readings.size());
    case TranslatorCommand::as_you_type:
        return change_options([](Options& options) { options.as_you_type ^= true; });
    case TranslatorCommand::suffix_way:
        return change_options([](Options& options) { options.dialect.suffix = Suffix::way; });
    case TranslatorCommand::suffix_yay:
        return change_options([](Options& options) { options.dialect.suffix = Suffix::yay; });
    case TranslatorCommand::suffix_ay:
        return change_options([](Options& options) { options.dialect.suffix = Suffix::ay; });
    case TranslatorCommand::hyphenated:
        return change_options([](Options& options) { options.dialect.hyphenated ^= true; });
    case TranslatorCommand::qu_as_one:
        return change_options([](Options& options) { options.dialect.qu_as_one ^= true; });
    case TranslatorCommand::kept_words:
        return edit_kept_words();
    }
}

// Editing

void TranslatorController::source_edited(std::string text) {
    document_.source = std::move(text);
    message_.clear();
    show();
}

void TranslatorController::typing_paused() {
    if (options_.as_you_type && !job_ && document_.translation.source() != document_.source) {
        update_translation();
        show();
    }
}

void TranslatorController::caret_moved(Box box, std::size_t position) {
    caret_box_ = box;
    caret_ = position;
    show();
}

void TranslatorController::translate() {
    message_.clear();
    if (trim_white_space(document_.source).empty()) {
        message_ = "Please enter some text to translate.";
        view_.focus_source();
    }
    update_translation();
}

void TranslatorController::clear() {
    replace_document({.direction = document_.direction});
    if (replaced_) {
        message_ = "Cleared. Ctrl+Z brings the text back.";
    }
}

/// Undoing twice redoes, so whatever was typed in between is not lost either.
void TranslatorController::undo() {
    Document earlier = std::move(*replaced_);
    replaced_.reset();
    replace_document(std::move(earlier));
}

/// A translation moves up to be translated back. Text that has none stays: it was typed in the
/// other language.
void TranslatorController::swap() {
    Document swapped = document_;
    swapped.direction = document_.direction == Direction::to_english ? Direction::to_pig_latin
                                                                     : Direction::to_english;
    if (document_.translation.source() == document_.source) {
        swapped.source = document_.translation.result();
    }
    swapped.translation = {};
    replace_document(std::move(swapped));
    update_translation();
}

void TranslatorController::copy() {
    message_ = clipboard_.copy(document_.translation.result())
                   ? "Copied the translation."
                   : "The clipboard is busy, so nothing was copied. Please try again.";
}

// Other readings

void TranslatorController::go_to_next_marked_word() {
    const std::vector<pig_latin::Range> marks = document_.translation.doubtful_words();
    const auto next = std::ranges::find_if(marks, [&](pig_latin::Range mark) {
        return caret_box_ == Box::source || mark.begin > caret_;
    });
    const pig_latin::Range word = next != marks.end() ? *next : marks.front();
    caret_box_ = Box::result;
    caret_ = word.end;
    view_.focus_word_in_result(word);
}

void TranslatorController::reading_picked(std::size_t reading) {
    if (reading < screen().readings.size()) {
        pick(reading);
    }
    show();
}

void TranslatorController::pick(std::size_t reading) {
    const std::size_t index = passage_at_caret().value();
    const Passage& passage = document_.translation.passages()[index];
    const pig_latin::Range old_word = passage.result;
    document_.translation.pick(index, reading);
    if (caret_box_ == Box::result) {
        caret_ = passage.result.end;
    }
    view_.replace_in_result(old_word, passage.readings[reading], passage.doubtful);
}

// Options

void TranslatorController::edit_kept_words() {
    const std::string words = fmt::to_string(fmt::join(options_.dialect.kept.words(), " "));
    if (const auto answer = view_.ask_kept_words(words)) {
        change_options([&](Options& options) {
            options.dialect.kept = {};
            options.dialect.kept.add(*answer);
        });
    }
}

void TranslatorController::change_options(const std::function<void(Options&)>& change) {
    const Options before = options_;
    change(options_);
    store_.update([before, after = options_](Settings& settings) {
        pig_latin::write_options(settings, before, after);
    });
    if (options_.as_you_type || shows_translation()) {
        update_translation();
    }
}

// What is shown

void TranslatorController::replace_document(Document document) {
    if (!document_.source.empty() || !document_.translation.result().empty()) {
        replaced_ = std::move(document_);
    }
    document_ = std::move(document);
    message_.clear();
    caret_box_ = Box::source;
    caret_ = 0;
    view_.show_source(document_.source);
    show_result();
    view_.focus_source();
}

void TranslatorController::update_translation() {
    pig_latin::Translation fresh;
    if (!trim_white_space(document_.source).empty()) {
        fresh = {document_.source, document_.direction, options_.dialect};
        fresh.keep_picks_of(document_.translation);
    }
    document_.translation = std::move(fresh);
    show_result();
}

void TranslatorController::show_result() {
    preview_.reset();
    view_.show_result(document_.translation.result(), document_.translation.doubtful_words());
}

void TranslatorController::show() {
    view_.show(screen());
}

TranslatorScreen TranslatorController::screen() const {
    using enum TranslatorCommand;
    const bool back = document_.direction == Direction::to_english;
    const pig_latin::Translation& translation = document_.translation;
    const pig_latin::Dialect& dialect = options_.dialect;
    TranslatorScreen shown{.source_label = std::string(back ? pig_latin_label : english_label),
                           .result_label = std::string(back ? english_label : pig_latin_label) +
                                           (preview_ ? " (preview)" : ""),
                           .message = message_,
                           .offers_readings = back,
                           .percent_done = job_ ? std::optional(percent_done_) : std::nullopt,
                           .checked = {{as_you_type, options_.as_you_type},
                                       {suffix_way, dialect.suffix == Suffix::way},
                                       {suffix_yay, dialect.suffix == Suffix::yay},
                                       {suffix_ay, dialect.suffix == Suffix::ay},
                                       {hyphenated, dialect.hyphenated},
                                       {qu_as_one, dialect.qu_as_one}}};

    if (const auto index = passage_at_caret()) {
        const Passage& passage = translation.passages()[*index];
        shown.explanation = translation.explain(*index);
        shown.readings = passage.readings;
        shown.chosen_reading = passage.picked.value_or(0);
    } else if (caret_box_ == Box::source) {
        shown.explanation = explain_word_at(document_.source, caret_, document_.direction, dialect);
    }

    for (const Command& row : translator_text().commands) {
        shown.enabled[std::get<TranslatorCommand>(row.id)] = !job_;
    }
    shown.enabled[cancel] = job_ != nullptr;
    shown.enabled[TranslatorCommand::undo] &= replaced_.has_value();
    shown.enabled[TranslatorCommand::copy] = shows_translation();
    shown.enabled[TranslatorCommand::save] = shows_translation();
    shown.enabled[next_marked_word] = shows_translation() && !translation.doubtful_words().empty();
    shown.enabled[next_reading] = shown.readings.size() > 1;
    return shown;
}

/// The translation knows the words of the source box only while that has not been edited.
std::optional<std::size_t> TranslatorController::passage_at_caret() const {
    const bool in_source = caret_box_ == Box::source;
    if (preview_ || (in_source && document_.translation.source() != document_.source)) {
        return std::nullopt;
    }
    return document_.translation.passage_at(in_source ? &Passage::source : &Passage::result,
                                            caret_);
}

bool TranslatorController::shows_translation() const {
    return !preview_ && !document_.translation.result().empty();
}

} // namespace parlor
