#include "tests/controller/pig_latin/fake_translator.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;
using namespace std::string_literals;
using parlor::SaveAnswer;

BOOST_FIXTURE_TEST_SUITE(closing, FakeTranslator)

using enum parlor::pig_latin::Command;

BOOST_AUTO_TEST_CASE(closing_asks_about_more_than_80_characters_that_are_nowhere_else) {
    const std::string eighty = "pig" + std::string(77, '!');
    type(eighty);
    BOOST_TEST(controller.may_close());
    enter(eighty + "!");
    BOOST_TEST(!controller.may_close());
    controller.run(copy);
    controller.run(swap);
    BOOST_TEST(controller.may_close());
    type(view.source + "?");
    controller.copy_selection("pig");
    BOOST_TEST(!controller.may_close());
    controller.copy_selection(view.source);
    BOOST_TEST(controller.may_close());
    BOOST_TEST(prompts.offers_to_save.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_selection_that_is_empty_or_cannot_be_copied_changes_nothing) {
    type(std::string(81, 'a'));
    controller.copy_selection("aa");
    controller.copy_selection("");
    BOOST_TEST(clipboard.text == "aa");
    clipboard.available = false;
    controller.copy_selection(view.source);
    BOOST_TEST(view.shown.notice.starts_with("The clipboard is busy"));
    BOOST_TEST(!controller.may_close());
}

BOOST_AUTO_TEST_CASE(the_text_can_be_saved_and_an_opened_one_is_no_loss) {
    type(std::string(100, 'a'));
    prompts.file_to_save = folder / "text.txt";
    controller.run(save_source);
    BOOST_TEST(read_bytes(folder / "text.txt") == view.source);
    BOOST_TEST(controller.may_close());
    controller.drop_files({folder / "text.txt"});
    BOOST_TEST(controller.may_close());
    controller.run(swap);
    controller.run(save_source);
    BOOST_CHECK(prompts.suggestion == folder / "text-pig-latin.txt");
}

BOOST_AUTO_TEST_CASE(closing_asks_about_typing_that_an_opened_file_replaced) {
    type(std::string(100, 'a'));
    open_file("text.txt", "pig");
    controller.run(swap);
    BOOST_TEST(!controller.may_close());
    controller.run(undo);
    controller.run(undo);
    controller.run(copy);
    BOOST_TEST(controller.may_close());
}

BOOST_AUTO_TEST_CASE(a_long_typed_text_is_not_saved_by_saving_its_translation) {
    type(std::string(100, 'a'));
    prompts.file_to_save = folder / "text.txt";
    controller.run(save);
    BOOST_TEST(!controller.may_close());
    prompts.save_answer = SaveAnswer::save;
    BOOST_TEST(controller.may_close());
    BOOST_TEST(read_bytes(folder / "text.txt") == view.source);
}

BOOST_AUTO_TEST_CASE(any_edit_to_a_file_asks_until_it_is_saved_or_undone) {
    prompts.file_to_save = folder / "out.txt";
    open_file("a.txt", "pig");
    for (const char* edit : {"pigs", "pi", ""}) {
        type(edit);
        controller.run(save);
        controller.run(copy);
        controller.copy_selection(edit);
        BOOST_TEST(!controller.may_close());
        controller.run(undo);
        BOOST_TEST(controller.may_close());
    }
    type("pen");
    controller.run(save_source_as);
    BOOST_TEST(controller.may_close());
    controller.run(undo);
    BOOST_TEST(!controller.may_close());
    prompts.save_answer = SaveAnswer::discard;
    BOOST_TEST(controller.may_close());
    BOOST_TEST(read_bytes(folder / "a.txt") + read_bytes(folder / "out.txt") == "pigpen");
}

/// Swap moves a translation up, but leaves a text that has been edited since.
BOOST_AUTO_TEST_CASE(an_edit_is_offered_once_whatever_has_replaced_it) {
    write_bytes(folder / "other.txt", "sow");
    prompts.save_answer = SaveAnswer::save;
    for (const std::vector<parlor::pig_latin::Command>& commands : {std::vector{clear},
                                                                    {open},
                                                                    {swap},
                                                                    {translate, swap},
                                                                    {translate, swap, swap},
                                                                    {swap, clear},
                                                                    {clear, undo},
                                                                    {open, undo, redo},
                                                                    {open, clear, swap}}) {
        open_file("a.txt", "pig");
        type("pigs");
        prompts.file_to_open = folder / "other.txt";
        for (const auto command : commands) {
            controller.run(command);
        }
        prompts.offers_to_save.clear();
        BOOST_TEST((controller.may_close() && controller.may_close()));
        BOOST_TEST(prompts.offers_to_save.size() == 1U);
        BOOST_TEST(read_bytes(folder / "a.txt") == "pigs");
    }
}

BOOST_AUTO_TEST_CASE(edits_to_several_files_outlast_the_steps_of_undo) {
    open_file("a.txt", "pig");
    type("pigs");
    std::string many_words;
    while (many_words.size() < 99'000) {
        many_words += "1\n";
    }
    for (int step = 0; step < 8; ++step) {
        open_file("b.txt", many_words);
    }
    while (enabled(undo)) {
        controller.run(undo);
        BOOST_TEST((view.source == many_words));
    }
    type("pen");
    prompts.save_answer = SaveAnswer::save;
    BOOST_TEST(controller.may_close());
    BOOST_TEST(prompts.offers_to_save.at(1).starts_with("Your changes to \"a.txt\""));
    BOOST_TEST(read_bytes(folder / "a.txt") == "pigs");
    BOOST_TEST(read_bytes(folder / "b.txt") == "pen");
}

/// An encoding that lacks a character gives way to UTF-8.
BOOST_AUTO_TEST_CASE(save_keeps_the_line_ends_and_the_encoding) {
    prompts.save_answer = SaveAnswer::save;
    for (const auto& [before, added, after] : std::vector<std::array<std::string, 3>>{
             {"a\r\nb", "\né", "a\r\nb\r\né"},
             {"\uFEFFa", "é", "\uFEFFaé"},
             {"\xFF\xFEp\0"s, "é", "\xFF\xFEp\0\xE9\0"s},
             {"\xFE\xFF\0p"s, "😀", "\xFE\xFF\0p\xD8\x3D\xDE\0"s},
             {"\xFF\xFE\0\0p\0\0\0"s, "i", "\xFF\xFE\0\0p\0\0\0i\0\0\0"s},
             {"caf\xE9 ", "€", "caf\xE9 \x80"},
             {"caf\xE9 ", "ж", "café ж"},
             {"<meta charset=koi8-r>\xD6", "ж", "<meta charset=koi8-r>\xD6\xD6"},
             {"<meta charset=koi8-r>\xD6", "é", "<meta charset=utf-8>жé"}}) {
        open_file("a.html", before);
        type(view.source + added);
        BOOST_TEST(controller.may_close());
        BOOST_TEST(read_bytes(folder / "a.html") == after);
    }
}

BOOST_AUTO_TEST_CASE(save_asks_where_if_the_file_has_changed_and_only_success_closes) {
    open_file("a.html", "pig");
    std::string too_deep;
    while (too_deep.size() < 5'000) {
        too_deep += "<div>";
    }
    type(too_deep);
    write_bytes(folder / "a.html", "theirs");
    prompts.save_answer = SaveAnswer::save;
    BOOST_TEST(!controller.may_close());
    prompts.file_to_save = folder / "missing" / "b.html";
    BOOST_TEST(!controller.may_close());
    BOOST_TEST(prompts.warning.starts_with("Cannot save"));
    prompts.file_to_save = folder / "b.html";
    BOOST_TEST(controller.may_close());
    BOOST_TEST(read_bytes(folder / "a.html") + read_bytes(folder / "b.html") ==
               "theirs" + too_deep);
}

BOOST_AUTO_TEST_CASE(an_edited_translation_does_not_replace_its_original) {
    open_file("a.txt", "pig");
    controller.run(swap);
    BOOST_TEST(controller.may_close());
    type("igspay");
    prompts.save_answer = SaveAnswer::save;
    BOOST_TEST(!controller.may_close());
    BOOST_CHECK(prompts.suggestion == folder / "a-pig-latin.txt");
    BOOST_TEST(read_bytes(folder / "a.txt") == "pig");
}

BOOST_AUTO_TEST_SUITE_END()
