#include "model/pig_latin/task.h"

#include "model/pig_latin/markup/document_file.h"
#include "model/pig_latin/markup/prose.h"
#include "model/pig_latin/stream_translator.h"
#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/word_rules.h"
#include "model/text/text_reader.h"

#include <utility>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t task_block_size = 64 * 1024;

Dialect translate_plain(const Task& task, const std::function<std::string_view()>& read,
                        const Receiver& receiver) {
    if (!task.detects()) {
        translate_stream(task.direction, task.dialect, read, receiver.write);
        return task.dialect;
    }
    Detector detector(task.dialect, *task.detect);
    StreamTranslator translator(task.direction, detector.dialect());
    const auto read_and_detect = [&] {
        const std::string_view block = read();
        if (!block.empty() && detector.read(block)) {
            translator.change_dialect(detector.dialect());
        }
        return block;
    };
    translator.translate_all(read_and_detect, receiver.write);
    return detector.dialect();
}

/// Gives `visit` each word that has a translation. Only the way back needs `back`.
void translate_words(std::string_view text, const Dialect& dialect,
                     std::optional<BackTranslator>& back,
                     const std::function<void(Range word, std::string_view translation)>& visit) {
    if (back) {
        back->read(text,
                   [&](const Found& word, std::span<const Reading> readings, std::size_t best) {
                       if (!readings.empty()) {
                           visit(word.range, readings[best].word);
                       }
                   });
        return;
    }
    std::vector<Found> words;
    find_words(text, dialect.kept, words);
    for (const Found& word : words) {
        if (word.obstacle == Obstacle::none) {
            std::string translation;
            append_pig_latin(translation, word.range.of(text), dialect);
            visit(word.range, translation);
        }
    }
}

Dialect translate_prose(const Task& task, const DocumentText& document, const Receiver& receiver) {
    receiver.progress(0, 1, document.encoding.assumed);
    const Prose prose(document.text, task.format);
    const std::string_view text = prose.text();
    Dialect dialect =
        task.detects() ? detect_dialect(text, task.dialect, *task.detect) : task.dialect;
    std::optional<BackTranslator> back;
    if (task.direction == Direction::to_english) {
        back.emplace(dialect, find_likely_readings);
    }
    // A link may come before its heading, so a document with such links is held back until it is
    // whole.
    std::string held;
    const auto write = [&](std::string_view part) {
        prose.heading_links().any() ? void(held += part) : receiver.write(part);
    };
    std::size_t copied = 0;
    for (std::size_t begin = 0; begin < text.size();) {
        const Range block{begin, end_of_run(text, std::min(begin + task_block_size, text.size()))};
        std::string result;
        translate_words(
            block.of(text), dialect, back, [&](Range word, std::string_view translation) {
                word = {begin + word.begin, begin + word.end};
                const Range place = prose.place_of(word);
                prose.append_between_words(result, {std::exchange(copied, place.end), place.begin});
                result += prose.rewritten(word, translation);
            });
        write(result);
        receiver.progress(begin = block.end, text.size(), document.encoding.assumed);
    }
    std::string rest;
    prose.append_between_words(rest, {copied, document.text.size()});
    write(rest);
    if (prose.heading_links().any()) {
        receiver.write(relinked(held, prose.heading_links().changes_to(held)));
    }
    return dialect;
}

} // namespace

Dialect translate_file(const Task& task, InputFile file, const Receiver& receiver) {
    if (task.format != Format::plain) {
        const std::string name = file.name();
        try {
            return reading_within_memory(name, [&] {
                return translate_prose(task, read_document(std::move(file), task.format), receiver);
            });
        } catch (const MarkupError& error) {
            throw DocumentError(DocumentError::Stage::translating, name, error);
        }
    }
    TextReader reader(std::move(file));
    const auto read = [&] {
        const std::string_view block = reader.read();
        receiver.progress(reader.bytes_read(), reader.file().size().value_or(0),
                          reader.assumes_windows_1252());
        return block;
    };
    return translate_plain(task, read, receiver);
}

Dialect translate_text(const Task& task, std::string_view text, const Receiver& receiver) {
    if (task.format != Format::plain) {
        return translate_prose(task, {std::string(text)}, receiver);
    }
    std::size_t done = 0;
    const auto read = [&] {
        const std::string_view block = text.substr(done, task_block_size);
        receiver.progress(done += block.size(), text.size(), false);
        return block;
    };
    return translate_plain(task, read, receiver);
}

} // namespace parlor::pig_latin
