#include "controller/pig_latin/words.h"

namespace parlor::pig_latin::words {
namespace {

std::string why_left_alone(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::none:
        return tr("left alone: it is not Pig Latin in this dialect");
    case Obstacle::kept:
        return tr("left alone: it is one of your words to leave alone");
    case Obstacle::address:
        return tr("left alone: it is an address");
    case Obstacle::digit:
        return tr("left alone: it contains a digit");
    case Obstacle::symbol:
        return tr("left alone: it contains a symbol");
    case Obstacle::inner_dot:
        return tr("left alone: it has a dot inside");
    case Obstacle::inner_punctuation:
        return tr("left alone: it has punctuation inside");
    case Obstacle::other_script:
        return tr("left alone: it contains letters that are not Latin");
    case Obstacle::stray_accent:
        return tr("left alone: it has an accent with no letter");
    case Obstacle::too_long:
        return tr("left alone: it runs for more than 64 KB without a space");
    }
    return {};
}

std::string cause_of(const MarkupError& error) {
    using enum MarkupError::Cause;
    switch (error.cause) {
    case too_large:
        return N_("it is larger than {size} MB, which only plain text may be")(
            "size"_a = largest_document / 1'000'000);
    case too_deep:
        return N_("it is nested more than {depth} deep")("depth"_a = deepest_nesting);
    case too_many_attributes:
        return NN_("it has a tag with more than {count} attribute",
                   "it has a tag with more than {count} attributes")(most_attributes);
    case too_many_open_tags:
        return tr("it leaves too many tags open");
    case too_many_parts:
        return NN_("it has more than {count} element, attribute or stretch of text",
                   "it has more than {count} elements, attributes and stretches of text")(
            most_document_parts);
    case not_as_declared:
        return N_("it cannot be read as {encoding}, which it says it is")("encoding"_a =
                                                                              error.encoding);
    }
    return {};
}

} // namespace

std::string explanation_of(const WordFacts& word) {
    switch (word.kind) {
    case WordFacts::translated:
        return word.before + " → " + word.after;
    case WordFacts::doubtful:
        return N_("{before} → {after}, or perhaps {other}")(
            "before"_a = word.before, "after"_a = word.after, "other"_a = word.other_reading);
    case WordFacts::left_alone:
        return why_left_alone(word.obstacle);
    case WordFacts::english_already:
        return tr("left alone: it is English already");
    }
    return {};
}

std::string name_of(Format format) {
    switch (format) {
    case Format::plain:
        break;
    case Format::markdown:
        return tr("Markdown");
    case Format::html:
        return tr("HTML");
    case Format::subtitles:
        return tr("Subtitles");
    }
    return {};
}

std::string of(const Dialect& rules) {
    return in_turn({dialect::vowels("suffix"_a = spelling(rules.suffix)),
                    rules.hyphenated ? dialect::hyphens() : "",
                    rules.qu_as_one ? dialect::qu() : ""});
}

std::string of_error(const std::exception& error) {
    if (const auto* in_text = dynamic_cast<const MarkupError*>(&error)) {
        return N_("The text cannot be translated in this format: {cause}.")("cause"_a =
                                                                                cause_of(*in_text));
    }
    const auto* in_file = dynamic_cast<const DocumentError*>(&error);
    if (in_file == nullptr) {
        return error_words::of(error);
    }
    if (in_file->stage == DocumentError::Stage::reading) {
        return error_words::of_file(FileAction::read, in_file->name(), cause_of(in_file->markup));
    }
    return N_("Cannot translate \"{name}\": {cause}.")(
        "name"_a = error_words::name_of_input(in_file->name()),
        "cause"_a = cause_of(in_file->markup));
}

} // namespace parlor::pig_latin::words
