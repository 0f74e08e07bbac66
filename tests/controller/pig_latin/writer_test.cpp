#include "tests/controller/pig_latin/fake_translator.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(like_an_editor, FakeTranslator)

using enum parlor::pig_latin::Command;

BOOST_AUTO_TEST_CASE(the_title_names_the_file_and_marks_unsaved_edits) {
    BOOST_TEST(view.shown.title == "Pig Latin – Parlor");
    open_file("story.txt", "pig");
    BOOST_TEST(view.shown.title == "story.txt – Pig Latin – Parlor");
    type("big pig");
    BOOST_TEST(view.shown.title == "*story.txt – Pig Latin – Parlor");
    controller.run(save_source);
    BOOST_TEST(view.shown.title == "story.txt – Pig Latin – Parlor");
    BOOST_TEST(read_bytes(folder / "story.txt") == "big pig");
}

BOOST_AUTO_TEST_CASE(a_second_save_asks_only_if_the_file_or_the_text_is_another) {
    enter("pig");
    prompts.file_to_save = folder / "first.txt";
    controller.run(save);
    prompts.file_to_save = folder / "second.txt";
    type("big pig");
    controller.run(save);
    BOOST_TEST(read_bytes(folder / "first.txt") == "igbay igpay");
    controller.run(save_as);
    BOOST_TEST(read_bytes(folder / "second.txt") == "igbay igpay");

    prompts.file_to_save.reset();
    write_bytes(folder / "second.txt", "another program's");
    last_write_time(folder / "second.txt",
                    last_write_time(folder / "second.txt") + std::chrono::hours(1));
    controller.run(save);
    BOOST_TEST(read_bytes(folder / "second.txt") == "another program's");

    for (const auto replacing : {swap, clear}) {
        enter("pen");
        prompts.file_to_save = folder / "third.txt";
        controller.run(save_as);
        const std::string saved = read_bytes(folder / "third.txt");
        prompts.file_to_save.reset();
        controller.run(replacing);
        enter("oxway");
        controller.run(save);
        BOOST_TEST(read_bytes(folder / "third.txt") == saved);
    }
}

BOOST_AUTO_TEST_CASE(find_goes_round_one_box_and_then_tries_the_other) {
    enter("CAFÉ, café and can’t");
    prompts.answers = {"Café", "can't", "andway", "pig"};
    for (const auto& [command, found] : {std::pair{find, "CAFÉ"},
                                         {find_next, "café"},
                                         {find_next, "CAFÉ"},
                                         {find, "can’t"},
                                         {find, "andway"}}) {
        controller.run(command);
        BOOST_TEST(view.focus == found);
    }
    controller.run(find);
    BOOST_TEST(view.shown.notice == "“pig” is in neither box.");
}

BOOST_AUTO_TEST_CASE(the_diagram_is_never_blank_and_gives_way_to_a_long_text) {
    for (const char* text : {"", "pig", "pig, ", "R2D2", "..."}) {
        type(text);
        BOOST_TEST(!view.shown.split.value().tiles.empty(), text);
    }
    type(std::string(401, 'a'));
    BOOST_TEST(!view.shown.split);
}

BOOST_AUTO_TEST_CASE(text_in_the_wrong_language_is_pointed_out_and_swap_keeps_it) {
    enter("okay today");
    BOOST_TEST(view.shown.notice == "");
    enter("ellohay");
    BOOST_TEST(view.shown.notice.starts_with("This looks like Pig Latin already. Press Swap"));
    controller.run(swap);
    BOOST_TEST(view.result == "hello");
    enter("Meet me at the gate today");
    BOOST_TEST(view.shown.notice.starts_with("This looks like English already. Press Swap"));
    controller.run(swap);
    BOOST_TEST(view.result == "Eetmay emay atway ethay ategay odaytay");
}

BOOST_AUTO_TEST_SUITE_END()
