#include "tests/controller/pig_latin/fake_translator.h"

#include <boost/test/unit_test.hpp>

BOOST_FIXTURE_TEST_SUITE(editing, parlor::test::FakeTranslator)

using enum parlor::pig_latin::Command;
using Side = parlor::pig_latin::Document::Side;

/// Nothing is translated before the user asks.
BOOST_AUTO_TEST_CASE(translate_fills_the_result_and_copy_takes_it) {
    BOOST_TEST(!enabled(copy));
    type("Hello, world");
    controller.pause_typing();
    BOOST_TEST(view.result.empty());
    BOOST_TEST(enabled(copy));
    controller.run(translate);
    BOOST_TEST(view.result == "Ellohay, orldway");
    controller.run(copy);
    BOOST_TEST(clipboard.text == "Ellohay, orldway");
    clipboard.available = false;
    controller.run(copy);
    BOOST_TEST(view.shown.notice.starts_with("The clipboard is busy"));
}

/// Typing and moving the caret say nothing, and a long translation is not read to its end.
BOOST_AUTO_TEST_CASE(each_translation_and_notice_is_spoken_once) {
    enter("pig");
    controller.run(translate);
    controller.move_caret(Side::result, 1);
    controller.run(copy);
    controller.run(hyphenated);
    const std::vector<std::string> expected = {"igpay", "igpay", "Copied the translation.",
                                               "ig-pay"};
    BOOST_TEST(prompts.spoken == expected, boost::test_tools::per_element());
    enter("pig " + std::string(5'000, '1'));
    BOOST_TEST(prompts.spoken.back() == "ig-pay…");
}

/// White space of any kind is no text. The request goes when typing starts.
BOOST_AUTO_TEST_CASE(with_no_text_it_asks_for_some) {
    for (const char* blank : {"", " \n\t\u00A0"}) {
        view.focus.clear();
        enter(blank);
        BOOST_TEST(view.shown.notice == "Please enter some text to translate.");
        BOOST_TEST(view.focus == "source");
        BOOST_TEST(view.result.empty());
    }
    type("a");
    BOOST_TEST(view.shown.notice.empty());
}

/// A second Clear is no step, and Redo returns to what was typed since.
BOOST_AUTO_TEST_CASE(undo_brings_back_what_clear_emptied) {
    BOOST_TEST(!enabled(undo));
    enter("pig");
    controller.run(clear);
    controller.run(clear);
    BOOST_TEST(view.source + view.result == "");
    type("pen");
    controller.run(undo);
    controller.run(undo);
    BOOST_TEST(view.source == "pig");
    BOOST_TEST(view.result == "igpay");
    controller.run(redo);
    controller.run(redo);
    BOOST_TEST(view.source == "pen");
}

/// Turning it on translates what is there; an emptied box draws no complaint.
BOOST_AUTO_TEST_CASE(as_you_type_translates_at_each_pause) {
    type("pig");
    controller.run(as_you_type);
    BOOST_TEST(view.result == "igpay");
    type("");
    controller.pause_typing();
    BOOST_TEST(view.result + view.shown.notice == "");
}

/// A change of dialect shows at once, and is there at the next start.
BOOST_AUTO_TEST_CASE(options_apply_and_are_remembered) {
    enter("Zoë, a queen");
    prompts.answers = {"zoë,\nBob"};
    for (const auto command : {suffix_yay, hyphenated, qu_as_one, kept_words, as_you_type}) {
        controller.run(command);
    }
    BOOST_TEST(view.result == "Zoë, a-yay een-quay");

    parlor::test::FakeTranslatorView later;
    parlor::pig_latin::Controller restarted(later, services);
    restarted.edit_source({"Zoë, a queen"});
    restarted.pause_typing();
    BOOST_TEST(later.result == "Zoë, a-yay een-quay");
    BOOST_TEST(later.shown.commands.checked.at(suffix_yay));
    restarted.run(kept_words);
    BOOST_TEST(prompts.requests.back().text == "zoë Bob ");
    BOOST_TEST(later.result == "Zoë, a-yay een-quay");
}

BOOST_AUTO_TEST_CASE(too_many_kept_words_are_handed_back_to_be_shortened) {
    const std::string too_many = "pig " + std::string(100'000, 'x');
    prompts.answers = {too_many};
    controller.run(kept_words);
    BOOST_TEST(prompts.warning.find("limit of 100,000 characters") != std::string::npos);
    BOOST_TEST((prompts.requests.size() == 2 && prompts.requests.back().text == too_many));
    BOOST_TEST(store.read().all().empty());

    prompts.answers = {too_many, "pig"};
    controller.run(kept_words);
    BOOST_TEST(store.read().text("translator/kept_words").value_or("") == "pig");
}

/// Each copy saves only the option that was changed in it.
BOOST_AUTO_TEST_CASE(two_copies_keep_each_others_options) {
    parlor::test::FakeTranslatorView other_view;
    parlor::pig_latin::Controller other(other_view, services);
    other.run(hyphenated);
    controller.run(suffix_ay);
    const auto saved = parlor::pig_latin::read_options(store.read());
    BOOST_TEST(saved.dialect.hyphenated);
    BOOST_TEST((saved.dialect.suffix == parlor::pig_latin::Suffix::ay));
}

/// The labels change places too.
BOOST_AUTO_TEST_CASE(swap_translates_the_result_back) {
    enter("Hello, pig");
    controller.run(swap);
    BOOST_TEST(view.source == "Ellohay, igpay");
    BOOST_TEST(view.result == "Hello, pig");
    BOOST_TEST(view.shown.source.label == "&Pig Latin");
    BOOST_TEST(view.shown.offers_readings);
    controller.run(undo);
    BOOST_TEST(view.source == "Hello, pig");
    BOOST_TEST(view.shown.result.label == "&Pig Latin");
}

/// Someone who typed Pig Latin under "English" only has to swap.
BOOST_AUTO_TEST_CASE(swap_leaves_untranslated_text_where_it_is) {
    enter("old");
    type("igpay");
    controller.run(swap);
    BOOST_TEST(view.source == "igpay");
    BOOST_TEST(view.result == "pig");
}

BOOST_AUTO_TEST_CASE(pig_latin_entered_as_english_is_pointed_out_and_swap_reads_it) {
    for (const char* message : {"Eetmay emay atway oolschay", "Eet-may e-may at-way ool-schay"}) {
        enter(message);
        BOOST_TEST(view.shown.notice.starts_with("This looks like Pig Latin"));
        controller.run(swap);
        BOOST_TEST(view.result == "Meet me at school");
        controller.run(clear);
        controller.run(swap);
    }
    enter("We may play all day");
    BOOST_TEST(view.shown.notice.empty());
}

/// It works before translating, and from either box after.
BOOST_AUTO_TEST_CASE(the_word_at_the_caret_is_explained) {
    type("strong R2D2");
    controller.move_caret(Side::source, 2);
    BOOST_TEST(view.shown.status == "strong → ong + str + ay");
    controller.run(translate);
    controller.move_caret(Side::result, 8);
    BOOST_TEST(view.shown.status == "strong → ong + str + ay");
    controller.move_caret(Side::result, 9);
    BOOST_TEST(view.shown.status == "left alone: it contains a digit");
}

BOOST_AUTO_TEST_CASE(a_gap_in_a_long_translation_explains_no_word_of_the_other_box) {
    type("so   strong\n\n\n\n\napple");
    controller.move_caret(Side::source, 19);
    controller.run(translate);
    controller.move_caret(Side::result, 5);
    BOOST_TEST(view.shown.status == "");
}

/// A caret at either end of a word touches it. In a short text, a gap means the word before.
BOOST_AUTO_TEST_CASE(each_kind_of_word_has_its_explanation) {
    prompts.answers = {"Bob"};
    controller.run(kept_words);
    const auto explained = [&](const std::string& text, std::size_t caret) {
        type(text);
        controller.move_caret(Side::source, caret);
        return view.shown.status;
    };
    BOOST_TEST(explained("so strong  !", 3) == "strong → ong + str + ay");
    BOOST_TEST(explained("so strong  !", 9) == "strong → ong + str + ay");
    BOOST_TEST(explained("so strong  !", 10) == "strong → ong + str + ay");
    BOOST_TEST(explained("so strong  !", 12) == "strong → ong + str + ay");
    BOOST_TEST(explained("?!", 1).empty());
    BOOST_TEST(explained("", 0).empty());
    BOOST_TEST(explained("Test", 1) == "Test → Est + t + ay");
    BOOST_TEST(explained("apple", 1) == "apple → apple + way");
    BOOST_TEST(explained("TV", 1) == "TV → TV + AY");
    BOOST_TEST(explained("COVID-19", 1) == "left alone: it contains a digit");
    BOOST_TEST(explained("AT&T", 1) == "left alone: it contains a symbol");
    BOOST_TEST(explained("a@b", 1) == "left alone: it is an address");
    BOOST_TEST(explained("e.g.", 1) == "left alone: it has a dot inside");
    BOOST_TEST(explained("a_b", 1) == "left alone: it has punctuation inside");
    BOOST_TEST(explained("да", 2) == "left alone: it contains letters that are not Latin");
    BOOST_TEST(explained("bob", 1) == "left alone: it is one of your words to leave alone");
}

/// The search goes round, and Copy takes the result as corrected.
BOOST_AUTO_TEST_CASE(marked_words_can_be_visited_and_corrected) {
    controller.run(swap);
    enter("igpay asway owhay");
    BOOST_TEST(view.marked == "[was][who]");
    for (const char* word : {"was", "who", "was"}) {
        controller.run(next_marked_word);
        BOOST_TEST(view.focus == word);
    }
    controller.run(next_reading);
    BOOST_TEST(view.shown.status == "asway → as, or perhaps was");
    BOOST_TEST(view.shown.readings.at(view.shown.chosen_reading) == "as");
    controller.run(next_marked_word);
    controller.pick_reading(1);
    BOOST_TEST(view.result == "pig as how");
    controller.run(copy);
    BOOST_TEST(clipboard.text == "pig as how");
}

/// Correcting a word once is enough.
BOOST_AUTO_TEST_CASE(a_picked_reading_survives_edits_on_either_side) {
    controller.run(swap);
    enter("igpay asway");
    controller.move_caret(Side::source, 7);
    controller.run(next_reading);
    enter("igpay asway inkpay");
    BOOST_TEST(view.result == "pig as pink");
    enter("ethay igpay asway inkpay");
    BOOST_TEST(view.result == "the pig as pink");
}

BOOST_AUTO_TEST_SUITE_END()
