#include "tests/controller/pig_latin/fake_translator.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(keeping_work, FakeTranslator)

using enum parlor::pig_latin::Command;

/// Words go one at a time, and a run of Backspaces at once.
BOOST_AUTO_TEST_CASE(undo_steps_through_typing_and_puts_the_caret_back) {
    for (const char* text : {"a", "a ", "a p", "a pé", "a pég", "a pé", "a p"}) {
        type(text);
    }
    for (const std::string text : {"a pég", "a ", ""}) {
        controller.run(undo);
        BOOST_TEST(view.source == text);
        BOOST_CHECK(view.shown.source.caret == text.size());
    }
    BOOST_TEST(!enabled(undo));
    controller.run(redo);
    BOOST_TEST(view.source == "a ");
    type("a b");
    BOOST_TEST(!enabled(redo));
}

/// The box tells of the deletion first, and then of the paste.
BOOST_AUTO_TEST_CASE(replacing_a_selection_is_one_step) {
    type("big pig pen");
    controller.edit_source({"big  pen", 4, false});
    controller.edit_source({"big sow pen", 7, true});
    controller.run(undo);
    BOOST_TEST(view.source == "big pig pen");
    controller.run(redo);
    BOOST_CHECK(view.shown.source.caret == 7U);
}

BOOST_AUTO_TEST_CASE(save_copy_and_print_never_take_an_old_translation) {
    prompts.file_to_save = folder / "out.txt";
    enter("old");
    BOOST_TEST(view.shown.out_of_date.empty());
    type("pig");
    BOOST_TEST(!view.shown.out_of_date.empty());
    controller.run(save);
    BOOST_TEST(read_bytes(folder / "out.txt") + view.shown.out_of_date == "igpay");
    type("pen");
    controller.run(copy);
    BOOST_TEST(clipboard.text == "enpay");
    type("sow");
    controller.run(print);
    BOOST_TEST(view.previewed == "owsay");
}

BOOST_AUTO_TEST_CASE(what_undo_brings_back_in_an_old_dialect_is_out_of_date) {
    enter("pig");
    controller.run(clear);
    controller.run(hyphenated);
    controller.run(undo);
    BOOST_TEST(!view.shown.out_of_date.empty());
    controller.run(copy);
    BOOST_TEST(clipboard.text == "ig-pay");
}

/// A friend's dialect does not become the user's own.
BOOST_AUTO_TEST_CASE(the_dialect_is_worked_out_and_can_be_overruled) {
    controller.run(swap);
    enter("Iyay amyay atyay ethay oldyay oakyay");
    BOOST_TEST(view.result == "I am at the old oak");
    BOOST_TEST(view.shown.dialect == "Detected: Words that start with a vowel add “yay”.");
    BOOST_TEST(prompts.spoken.back().starts_with("Detected: "));
    controller.run(suffix_ay);
    BOOST_TEST(!view.shown.commands.checked.at(detect));
    BOOST_TEST(view.result != "I am at the old oak");
    controller.run(detect);
    BOOST_TEST(view.result == "I am at the old oak");
    BOOST_TEST(store.read().all().empty());
}

BOOST_AUTO_TEST_CASE(a_document_keeps_its_format_until_the_menu_or_clear_changes_it) {
    open_file("a.HTM", "<meta charset=latin1>\r\n<p>caf\xE9 <tt> pig </tt>");
    BOOST_TEST(view.result == "<meta charset=utf-8>\n<p>afécay <tt> pig </tt>");
    prompts.file_to_save = folder / "b.HTM";
    controller.run(save);
    BOOST_CHECK(prompts.suggestion == folder / "a-pig-latin.HTM");
    controller.run(save_source_as);
    BOOST_TEST(read_bytes(folder / "b.HTM") == "<meta charset=utf-8>\r\n<p>café <tt> pig </tt>");
    controller.run(as_plain);
    BOOST_TEST(view.result.ends_with("<tt> igpay </tt>"));
    controller.run(as_markdown);
    controller.run(clear);
    BOOST_TEST(view.shown.commands.checked.at(as_plain));
}

BOOST_AUTO_TEST_CASE(a_document_that_is_too_deep_changes_nothing) {
    write_bytes(folder / "deep.md", std::string(600, '>'));
    enter("pig");
    controller.drop_files({folder / "deep.md"});
    BOOST_TEST(prompts.warning.ends_with("it is nested more than 512 deep."));
    BOOST_TEST(view.source == "pig");
    controller.run(as_markdown);
    enter(std::string(600, '>'));
    BOOST_TEST(
        view.shown.notice.starts_with("The text cannot be translated in this format: it is"));
}

BOOST_AUTO_TEST_SUITE_END()
