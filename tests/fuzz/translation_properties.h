#pragma once

#include "model/pig_latin/stream_translator.h"
#include "model/pig_latin/translation.h"
#include "model/pig_latin/words/characters.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

namespace parlor::test {

/// The first byte of `input` picks the dialect, the second the size of a block; the rest is text.
inline void check_translation(std::string_view input, pig_latin::Direction direction) {
    using namespace pig_latin;
    if (input.size() < 2) {
        return;
    }
    const unsigned options = static_cast<unsigned char>(input[0]);
    const std::size_t block = 1U + static_cast<unsigned char>(input[1]);
    const std::string text = to_utf8(to_code_points(input.substr(2)));
    Dialect dialect{static_cast<Suffix>(options % 3), (options & 4) != 0, (options & 8) != 0};
    if ((options & 16) != 0) {
        dialect.kept.add(std::string_view(text).substr(0, end_of_run(text, 0)));
    }

    const Translation whole(text, direction, dialect);
    require(is_valid_utf8(whole.result()), "the result is UTF-8");

    StreamTranslator stream(direction, dialect);
    std::string streamed;
    for (std::size_t start = 0; start < text.size(); start += block) {
        stream.translate(std::string_view(text).substr(start, block), streamed);
    }
    stream.finish(streamed);
    require(streamed == whole.result(), "a stream gives what the rules give");

    Dialect keeping_nothing = dialect;
    keeping_nothing.kept = {};
    for (std::size_t index = 0; index < whole.passages().size(); ++index) {
        const WordFacts facts = whole.facts(index);
        require(is_valid_utf8(facts.before + facts.after + facts.other_reading),
                "the facts of a word are UTF-8");
        const std::string_view word = whole.passages()[index].source.of(text);
        for (const std::string& reading : whole.passages()[index].readings) {
            const Translation again(reading, Direction::to_pig_latin, keeping_nothing);
            require(reading == word || again.result() == word, "a reading translates to its word");
        }
    }
}

} // namespace parlor::test
