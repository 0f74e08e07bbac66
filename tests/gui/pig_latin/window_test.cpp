#include "model/text/unicode.h"
#include "tests/gui/driver/drag_file.h"
#include "tests/support/endless_text.h"

using namespace parlor::test;

namespace {

const std::string translator_title = "Pig Latin – Parlor";
const std::string too_long_title = "Too Long to Edit: Save Its Translation";

struct TranslatorWindow {
    void choose(const std::string& title, std::string_view name) {
        app.choose(title, profile / name);
    }

    void open(std::string_view name, std::string_view bytes) {
        write_bytes(profile / name, bytes);
        app.press("ctrl+o");
        choose("Open a Text File", name);
    }

    void drop(std::string_view name, const std::string& target) {
        drag_file(app, profile / name, target,
                  "Opened \"" + parlor::to_utf8(parlor::to_code_points(name)) + "\".");
    }

    void dismiss_warning(const std::string& text) {
        BOOST_TEST(app.is_active("Pig Latin"));
        BOOST_TEST(app.shows(text));
        app.press("Return");
        BOOST_TEST(app.is_active(translator_title));
    }

    static std::string many(std::string_view text, int times) {
        std::string all;
        while (times-- > 0) {
            all += text;
        }
        return all;
    }

    Profile profile;
    App app{profile, {"translate"}};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(translator, TranslatorWindow)

/// The result box takes no typing.
BOOST_AUTO_TEST_CASE(enter_translates_and_shift_enter_makes_a_line) {
    BOOST_TEST(app.focused("English"));
    app.inspect("translator-empty");
    app.type("Hello,");
    app.press("shift+Return");
    app.type("world");
    BOOST_TEST(app.holds("English", "Hello,\nworld"));
    BOOST_TEST(app.holds("Pig Latin", ""));
    app.press("Return");
    BOOST_TEST(app.holds("Pig Latin", "Ellohay,\norldway"));
    app.press("alt+p");
    BOOST_TEST(app.focused("Pig Latin"));
    app.type("x");
    app.press("alt+n");
    BOOST_TEST(app.focused("English"));
    BOOST_TEST(app.holds("English", "Hello,\nworld"));
    BOOST_TEST(app.holds("Pig Latin", "Ellohay,\norldway"));
}

/// Each action works from its shortcut and from its button.
BOOST_AUTO_TEST_CASE(translate_copy_clear_and_undo_have_keys) {
    app.paste("café 😀 R&D");
    BOOST_TEST(app.holds("English", "café 😀 R&D"));
    app.press("ctrl+t ctrl+shift+c");
    BOOST_TEST(app.clipboard_holds("afécay 😀 R&D"));
    app.press("Escape");
    BOOST_TEST(app.holds("English", ""));
    BOOST_TEST(app.holds("Pig Latin", ""));
    BOOST_TEST(app.disabled("Copy"));
    app.press("ctrl+z");
    BOOST_TEST(app.holds("English", "café 😀 R&D"));
    BOOST_TEST(app.holds("Pig Latin", "afécay 😀 R&D"));
    app.press("alt+c");
    BOOST_TEST(app.holds("English", ""));
    app.type("pig");
    app.press("alt+t");
    BOOST_TEST(app.holds("Pig Latin", "igpay"));
    app.press("alt+y");
    BOOST_TEST(app.clipboard_holds("igpay"));
    app.press("alt+s");
    BOOST_TEST(app.holds("English", "pig"));
    BOOST_TEST(app.focused("Pig Latin"));
}

/// The focus returns from the button to the box.
BOOST_AUTO_TEST_CASE(with_no_text_it_asks_for_some) {
    app.type("  ");
    app.click("Translate");
    BOOST_TEST(app.shows("Please enter some text to translate."));
    BOOST_TEST(app.focused("English"));
    BOOST_TEST(app.holds("Pig Latin", ""));
    app.inspect("translator-no-text");
}

/// Tab leaves a box rather than typing into it.
BOOST_AUTO_TEST_CASE(tab_follows_reading_order) {
    app.type("asway");
    app.press("ctrl+r");
    BOOST_TEST(app.holds("English", "as"));
    app.press("Tab");
    BOOST_TEST(app.focused("Copy"));
    app.press("Tab");
    BOOST_TEST(app.focused("English"));
    app.press("Tab Down"); // GTK does not say when a list has the focus.
    BOOST_TEST(app.holds("English", "was"));
    for (const char* name : {"Next Marked Word", "Translate", "Clear", "Swap"}) {
        app.press("Tab");
        BOOST_TEST(app.focused(name));
    }
}

/// Positions are right after a character that takes two UTF-16 units, and after a line end.
BOOST_AUTO_TEST_CASE(the_status_bar_explains_the_word_at_the_caret) {
    app.paste("😀😀\nR2D2 strong");
    BOOST_TEST(app.shows("strong → ong + str + ay"));
    app.press("Home");
    BOOST_TEST(app.shows("left alone: it contains a digit"));
    app.press("Escape");
    const std::string text = "“Mr. McDonald can’t come to the café,” said the Queen.\n\n"
                             "Write to bill@example.com, or ask R2D2: he is very strong";
    app.paste(text);
    BOOST_TEST(app.holds("English", text));
    app.press("Return");
    BOOST_TEST(app.shows("eryvay ongstray"));
    app.inspect("translator");
}

/// Every option is set from the menu, and all are back at the next start.
BOOST_AUTO_TEST_CASE(options_apply_at_once_and_are_remembered) {
    app.press("ctrl+l");
    app.type("Bob, a queen");
    BOOST_TEST(app.holds("Pig Latin", "Obbay, away ueenqay"));
    for (const auto& [keys, result] : {std::pair{"alt+o s a", "Obbay, aay ueenqay"},
                                       {"alt+o s w", "Obbay, away ueenqay"},
                                       {"alt+o s y", "Obbay, ayay ueenqay"},
                                       {"alt+o q", "Obbay, ayay eenquay"},
                                       {"alt+o h", "Ob-bay, a-yay een-quay"}}) {
        app.press(keys);
        BOOST_TEST(app.holds("Pig Latin", result));
    }
    app.press("ctrl+k");
    BOOST_REQUIRE(app.is_active("Words to Leave Alone"));
    app.type("bob, Alice");
    app.inspect("translator-kept-words");
    app.press("Return");
    BOOST_TEST(app.holds("Pig Latin", "Bob, a-yay een-quay"));
    app.press("ctrl+q");
    BOOST_TEST(app.exits());

    App again(profile, {"translate"});
    again.type("Alice, a queen");
    BOOST_TEST(again.holds("Pig Latin", "Alice, a-yay een-quay"));
}

/// F3 finds a marked word; F4 and the list both change it.
BOOST_AUTO_TEST_CASE(a_marked_word_can_be_given_another_reading) {
    app.press("ctrl+r");
    app.paste("😀 Igpay\nasway owhay");
    BOOST_TEST(app.holds("Pig Latin", "😀 Igpay\nasway owhay"));
    app.press("Return");
    BOOST_TEST(app.holds("English", "😀 Pig\nwas who"));
    app.press("F3");
    BOOST_TEST(app.shows("asway → was, or perhaps as"));
    BOOST_TEST(app.holds("Read as", "was"));
    app.inspect("translator-readings");
    app.press("F4");
    BOOST_TEST(app.holds("English", "😀 Pig\nas who"));
    app.press("alt+m");
    BOOST_TEST(app.holds("Read as", "who"));
    app.press("alt+r Down");
    BOOST_TEST(app.holds("English", "😀 Pig\nas how"));
    app.shrink();
    app.inspect("translator-smallest");
}

/// The translation is UTF-8, and the file itself keeps its encoding. Both keep the line ends.
BOOST_AUTO_TEST_CASE(a_file_is_opened_and_its_translation_and_edit_are_saved) {
    open("old.txt", "caf\xE9\r\nnoir");
    BOOST_TEST(app.holds("Pig Latin", "afécay\noirnay"));
    BOOST_TEST(app.shows("Windows-1252 was assumed"));
    app.inspect("translator-opened");
    app.press("ctrl+s");
    choose("Save Translation", "saved.txt");
    BOOST_TEST(app.shows("Saved \"saved.txt\"."));
    BOOST_TEST(read_bytes(profile / "saved.txt") == "afécay\r\noirnay");
    BOOST_TEST(app.is_active("old.txt – Pig Latin – Parlor"));
    app.type("un ");
    BOOST_TEST(app.is_active("*old.txt – Pig Latin – Parlor"));
    app.press("ctrl+s");
    BOOST_TEST(app.wait_for(
        [&] { return read_bytes(profile / "saved.txt") == "unway afécay\r\noirnay"; }));
    app.press("ctrl+w");
    BOOST_REQUIRE(app.is_active("Text Not Saved"));
    app.inspect("translator-not-saved");
    app.press("alt+s");
    BOOST_TEST(app.exits());
    BOOST_TEST(read_bytes(profile / "old.txt") == "un caf\xE9\r\nnoir");
}

/// A box gets the file's text, never its name.
BOOST_AUTO_TEST_CASE(a_file_can_be_dropped_anywhere_on_the_window) {
    for (const std::string target : {"English", "Pig Latin", "Swap"}) {
        write_bytes(profile / (target + " é.txt"), "On " + target);
        drop(target + " é.txt", target);
        BOOST_TEST(app.holds("English", "On " + target));
    }
}

BOOST_AUTO_TEST_CASE(a_file_whose_name_is_not_utf8_can_be_dropped, *linux_only) {
    write_bytes(profile / "caf\xE9.txt", "pig");
    drop("caf\xE9.txt", "English");
    BOOST_TEST(app.holds("Pig Latin", "igpay"));
}

/// The message names the file and the cause, and the boxes keep their text.
BOOST_AUTO_TEST_CASE(a_word_document_is_refused) {
    app.type("pig");
    open("letter.docx", "PK\3\4");
    dismiss_warning("letter.docx\": it is a Word document");
    BOOST_TEST(app.holds("English", "pig"));
}

/// The box keeps its own text, and the window shows how the translation begins.
BOOST_AUTO_TEST_CASE(a_long_paste_is_translated_into_a_file) {
    app.type("My ");
    app.paste(many("pig pen\n", 20'000));
    choose(too_long_title, "long.txt");
    BOOST_TEST(app.shows("Saved \"long.txt\"."));
    BOOST_TEST(app.holds("English", "My "));
    BOOST_TEST(app.shows("Ymay igpay enpay\n"));
    app.inspect("translator-preview");
    BOOST_TEST((read_bytes(profile / "long.txt") == "Ymay " + many("igpay enpay\n", 20'000)));
}

/// The file becomes endless once it is known to be long, so Escape cannot come too late.
BOOST_AUTO_TEST_CASE(escape_cancels_a_long_translation_and_clears_nothing) {
    app.type("igpay");
    app.press("ctrl+r");
    open("book.txt", many("igpay\n", 20'000));
    BOOST_TEST(app.is_active(too_long_title));
    const EndlessText endless(profile / "book.txt");
    choose(too_long_title, "out.txt");
    BOOST_TEST(app.enabled("Cancel"));
    BOOST_TEST(app.shows("Progress"));
    app.inspect("translator-working");
    app.hold("Escape");
    BOOST_TEST(app.shows("Cancelled. Nothing was saved."));
    app.release("Escape");
    BOOST_TEST(app.holds("Pig Latin", "igpay"));
    BOOST_TEST(app.holds("English", "pig"));
    BOOST_TEST(!std::filesystem::exists(profile / "out.txt"));
}

/// The manual is offline.
BOOST_AUTO_TEST_CASE(f1_gives_the_rules_and_the_limit) {
    app.press("F1");
    BOOST_TEST(app.shows("Type some words in the top box."));
    app.press("Down");
    BOOST_TEST(app.shows("strong becomes ongstray"));
    app.press("End");
    BOOST_TEST(app.shows("Shift+Enter"));
    app.press("Up");
    BOOST_TEST(app.shows("100,000 characters"));
}

BOOST_AUTO_TEST_SUITE_END()
