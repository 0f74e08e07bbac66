#include "model/pig_latin/stream_translator.h"
#include "model/text/unicode.h"
#include "tests/model/pig_latin/translating.h"

#include <boost/test/unit_test.hpp>

#include <random>

BOOST_AUTO_TEST_SUITE(streams)

using namespace parlor::pig_latin;
using namespace parlor::test;

namespace {

/// Cuts the text into blocks of 1 to `longest` bytes, through characters too.
std::string streamed(std::string_view text, Direction direction, const Dialect& dialect,
                     std::mt19937& random, std::size_t longest) {
    StreamTranslator translator(direction, dialect);
    std::string result;
    while (!text.empty()) {
        const std::string_view block = text.substr(0, 1 + random() % longest);
        translator.translate(block, result);
        text.remove_prefix(block.size());
    }
    translator.finish(result);
    return result;
}

/// Mostly plain words, with everything that could trip the fast path mixed in.
std::string random_text(std::mt19937& random) {
    static const std::vector<std::string> oddities{" “",
                                                   "” ",
                                                   "qu",
                                                   "Qu",
                                                   "Y",
                                                   "y",
                                                   "’",
                                                   "é",
                                                   "\u0301",
                                                   "—",
                                                   "…",
                                                   "--",
                                                   "..",
                                                   "://",
                                                   "😀",
                                                   "\u00A0",
                                                   "\u2003",
                                                   "\u0085",
                                                   "\r\n",
                                                   "  ",
                                                   " pig ",
                                                   " Pig,",
                                                   " as ",
                                                   " was ",
                                                   "ay ",
                                                   "strengthlessnesses",
                                                   std::string(70, ' ')};
    constexpr std::string_view plain = "aeiouybcdhqstw    ";
    std::string text;
    for (auto count = random() % 600; count > 0; --count) {
        if (const auto dice = random() % 100; dice < 86) {
            text += plain[random() % plain.size()];
        } else if (dice < 94) {
            text += static_cast<char>(random() % 128);
        } else {
            text += oddities[random() % oddities.size()];
        }
    }
    return text;
}

/// Plain words with any marks before and after them, and marks that stand alone.
std::string words_amid_marks(std::mt19937& random) {
    const auto some_of = [&](std::u32string_view characters, unsigned most) {
        std::u32string chosen;
        for (auto count = random() % (most + 1); count > 0; --count) {
            chosen += characters[random() % characters.size()];
        }
        return parlor::to_utf8(chosen);
    };
    constexpr std::u32string_view marks = U"\"'([*_-.,;:!?@/“”‘’«—…─│😀\uFE0F\u0301";
    std::string text;
    for (auto count = random() % 100; count > 0; --count) {
        text += some_of(marks, random() % 8 == 0 ? 30 : 2);
        text += some_of(U"AQYaeybqust", 1);
        text += some_of(U"aeybqust", 5);
        text += some_of(marks, 2);
        text += some_of(U"  \n\u00A0\u2003", 3);
    }
    return text;
}

} // namespace

/// Translation uses the general rules alone, so this holds the fast path equal to them.
BOOST_AUTO_TEST_CASE(the_fast_path_equals_the_rules_however_the_text_is_cut) {
    const std::vector<Dialect> dialects = every_dialect();
    std::mt19937 random(11);
    for (std::size_t round = 0; round < 6'000; ++round) {
        const Dialect dialect = keeping(round % 5 == 0 ? "PIG a ſo" : "", dialects[round % 12]);
        const std::string text = random_text(random).append(words_amid_marks(random));
        BOOST_TEST_INFO(text);
        BOOST_REQUIRE_EQUAL(
            streamed(text, Direction::to_pig_latin, dialect, random, 1U << random() % 12),
            to_pig_latin(text, dialect));
    }
}

/// The cache must know all that a run's reading depends on.
BOOST_AUTO_TEST_CASE(the_fast_way_back_equals_the_rules) {
    const std::vector<std::string> words{"as",  "was", "how",     "who",  "it",  "so", "of",
                                         "our", "I",   "quickly", "R2D2", "pig", ""};
    const std::vector<std::string> gaps{" ",   " ",  " ",     ". ",      ", ",     " (", "—",
                                        " , ", "\n", " say ", " plain ", "\u00A0", "\1 "};
    std::mt19937 random(12);
    for (Dialect dialect : every_dialect()) {
        std::string text;
        for (int count = 0; count < 5'000; ++count) {
            text += to_pig_latin(words[random() % words.size()], dialect) +
                    gaps[random() % gaps.size()];
        }
        dialect.lenient = random() % 2 == 0;
        BOOST_TEST((streamed(text, Direction::to_english, dialect, random, 1'000) ==
                    to_english(text, dialect)));
    }
}

/// Far more runs than the caches' small tables hold, some English and most not, in every habit.
BOOST_AUTO_TEST_CASE(the_fast_way_back_equals_the_rules_on_a_large_vocabulary) {
    const std::vector<Dialect> dialects = every_dialect();
    std::mt19937 random(13);
    for (Dialect dialect : {dialects.front(), keeping("the as", dialects.back())}) {
        std::string text;
        for (std::size_t round = 0; round < 240; ++round) {
            const Dialect& written = round % 2 == 0 ? dialect : dialects[random() % 12];
            text += to_pig_latin(random_text(random).append(words_amid_marks(random)), written);
        }
        dialect.lenient = true;
        std::string by_the_rules;
        std::size_t copied = 0;
        BackTranslator(dialect).read(text, [&](const Found& word, auto readings, std::size_t best) {
            if (!readings.empty()) {
                by_the_rules.append(text, copied, word.range.begin - copied);
                by_the_rules += readings[best].word;
                copied = word.range.end;
            }
        });
        BOOST_TEST((streamed(text, Direction::to_english, dialect, random, 100'000) ==
                    by_the_rules.append(text, copied)));
    }
}

/// The words before a cut still settle the reading of the word after it.
BOOST_AUTO_TEST_CASE(translating_back_is_the_same_however_the_text_is_cut) {
    const std::vector<Dialect> dialects = every_dialect();
    std::mt19937 random(12);
    for (std::size_t round = 0; round < 600; ++round) {
        const Dialect& dialect = dialects[round % 12];
        const std::string text = to_pig_latin(random_text(random), dialect) + random_text(random);
        BOOST_TEST_INFO(text);
        BOOST_REQUIRE_EQUAL(
            streamed(text, Direction::to_english, dialect, random, 1U << random() % 8),
            to_english(text, dialect));
    }
}

/// The densest output there is must fit the fast path's buffer.
BOOST_AUTO_TEST_CASE(one_letter_words_grow_the_most) {
    std::string text;
    for (int count = 0; count < 20'000; ++count) {
        text += count % 1000 < 500 ? "a " : "a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a ";
    }
    std::mt19937 random(13);
    const Dialect dialect{.hyphenated = true};
    BOOST_TEST((streamed(text, Direction::to_pig_latin, dialect, random, text.size()) ==
                to_pig_latin(text, dialect)));
}

/// Runs just under and just over the limit, ended by a space that a cut can split.
BOOST_AUTO_TEST_CASE(the_limit_on_a_run_does_not_depend_on_the_blocks) {
    std::mt19937 random(14);
    for (std::size_t size = longest_run - 1; size <= longest_run + 5; ++size) {
        const std::string run = std::string(size - 3, 'a') + "way";
        const std::string text = ("itway " + run).append("\u2003asway ").append(run);
        for (const std::size_t longest : {1U, 5'000U, 200'000U}) {
            BOOST_TEST((streamed(text, Direction::to_pig_latin, {}, random, longest) ==
                        to_pig_latin(text)));
            BOOST_TEST(
                (streamed(text, Direction::to_english, {}, random, longest) == to_english(text)));
        }
    }
}

/// Nothing waits for more input but the word that may go on, and an endless one is let through.
BOOST_AUTO_TEST_CASE(a_stream_holds_back_little) {
    StreamTranslator translator(Direction::to_pig_latin, {});
    std::string result;
    translator.translate("hello\nwor", result);
    BOOST_TEST(result == "ellohay\n");
    translator.translate(std::string(2 * longest_run, 'd'), result);
    BOOST_TEST(result.size() > 2 * longest_run);
}

BOOST_AUTO_TEST_SUITE_END()
