#pragma once

#include "model/pig_latin/translation.h"
#include "model/pig_latin/words/characters.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

namespace parlor::test {

/// The ASCII that no word or entity can hold: all that gives a document its structure.
inline std::string skeleton_of(std::string text) {
    std::erase_if(text, [](char byte) {
        return pig_latin::is_ascii_alphanumeric(byte) || static_cast<unsigned char>(byte) > 0x7F ||
               std::string_view("&#;'-_").find(byte) != std::string_view::npos;
    });
    return text;
}

inline void check_document(std::string_view input, pig_latin::Format format) {
    using namespace pig_latin;
    const std::string text = to_utf8(to_code_points(input));
    for (const Direction direction : {Direction::to_pig_latin, Direction::to_english}) {
        const Task task{direction, {.hyphenated = text.size() % 2 == 0}, format, Unknowns{}};
        std::optional<Translation> whole;
        try {
            whole.emplace(text, task);
        } catch (const MarkupError&) {
            return;
        }
        require(is_valid_utf8(whole->result()), "the result is UTF-8");
        // The name of an encoding may hold anything, and is replaced.
        require(skeleton_of(whole->result()) == skeleton_of(text) ||
                    whole->result().find("utf-8") != std::string::npos,
                "the markup stays");
        for (std::size_t index = 0; index < whole->passages().size(); ++index) {
            const WordFacts word = whole->facts(index);
            require(is_valid_utf8(word.before + word.after + word.other_reading),
                    "the facts of a word are UTF-8");
        }
        std::string written;
        translate_text(task, text,
                       {[&](std::string_view part) { written += part; }, [](auto...) {}});
        require(written == whole->result(), "a file gets what the window shows");
    }
}

} // namespace parlor::test
