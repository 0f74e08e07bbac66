#include "model/files/paths.h"
#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

#include <utility>

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(checking, PasswordFixture)

/// Strength does not wait for a check.
BOOST_AUTO_TEST_CASE(marks_and_the_list_last_until_either_box_is_edited) {
    BOOST_TEST(view.shown.minimum == "12");
    BOOST_TEST(marks() == ".....");
    check("Passwordé123");
    BOOST_TEST(marks() == "++++-");
    BOOST_TEST(view.shown.characters.size() == 12U);
    controller->edit_minimum("8");
    BOOST_TEST(marks() == ".....");
    controller->run(Command::check);
    controller->edit_password("password");
    BOOST_TEST(marks() == ".....");
    BOOST_TEST(view.shown.characters.empty());
    BOOST_TEST(mentions(view.shown.verdict.in_words, "password (a common password)"));
    BOOST_TEST(view.shown.verdict.title == "Change it");
}

/// From either button, and nothing is checked or generated.
BOOST_AUTO_TEST_CASE(a_bad_minimum_is_refused) {
    const std::string message = "Minimum Password Length: Please enter a valid number of 4 or "
                                "more for Minimum Password Length\n";
    for (const char* text : {"", "3", "-12", "4.5", "twelve"}) {
        prompts.warnings.clear();
        controller->edit_minimum(text);
        check("Abcdefghijk1!");
        controller->run(Command::generate);
        BOOST_TEST(prompts.warnings == message + message);
        BOOST_TEST(view.shown.password == "Abcdefghijk1!");
        BOOST_TEST(marks() == ".....");
        BOOST_CHECK(view.focused == Field::minimum);
    }
}

/// 1,024 itself is fine, for both.
BOOST_AUTO_TEST_CASE(lengths_above_the_limit_get_a_message_naming_it) {
    controller->edit_minimum("1,024");
    controller->run(Command::generate);
    BOOST_TEST(view.shown.password.size() == 1024U);
    BOOST_TEST(marks() == "+++++");
    BOOST_TEST(prompts.warnings == "");
    check(view.shown.password + "x");
    BOOST_TEST(mentions(prompts.warnings, "has 1,025 characters. It cannot have more than 1,024"));
    BOOST_TEST(marks() == ".....");
    controller->edit_minimum(std::string(30, '9'));
    controller->run(Command::generate);
    BOOST_TEST(mentions(prompts.warnings, "Length cannot be more than 1,024"));
}

/// Each prompt gives both lengths, in code points.
BOOST_AUTO_TEST_CASE(a_short_password_is_asked_for_until_it_is_long_enough) {
    prompts.answers = {"é", "Long-enough-1"};
    check("");
    BOOST_REQUIRE(prompts.requests.size() == 2U);
    BOOST_TEST(prompts.requests[0].message ==
               "The password has 0 characters, and the minimum length is 12.");
    BOOST_TEST(prompts.requests[1].message ==
               "The password has 1 character, and the minimum length is 12.");
    BOOST_TEST(view.shown.password == "Long-enough-1");
    BOOST_TEST(marks() == "+++++");
}

/// The one in the box, not a short one from the dialog.
BOOST_AUTO_TEST_CASE(cancel_checks_the_short_password_as_it_stands) {
    prompts.answers = {"zzz"};
    check("Ab1");
    BOOST_TEST(view.shown.password == "Ab1");
    BOOST_TEST(marks() == "-+++-");
}

/// Also when it comes from the re-prompt.
BOOST_AUTO_TEST_CASE(white_space_is_refused_and_the_box_cleared) {
    prompts.answers = {"Long\tenough-1"};
    check("short");
    BOOST_TEST(prompts.warnings == "No Spaces Allowed: A Space IS NOT a valid special character\n");
    BOOST_TEST(view.shown.password == "");
    BOOST_TEST(marks() == ".....");
    BOOST_TEST(view.shown.characters.at(4) == "Position 4 is TAB with ASCII Value 9");
    BOOST_TEST(!view.shown.commands.allows(Command::copy));
}

/// Its entropy is shown until it is edited.
BOOST_AUTO_TEST_CASE(generate_shows_a_checked_password_of_the_minimum_length) {
    controller->run(Command::generate);
    BOOST_TEST(view.shown.password.size() == 12U);
    BOOST_TEST(marks() == "+++++");
    BOOST_TEST(view.shown.verdict.detail == "Generated with 78 bits of randomness.");
    controller->edit_password("x\r\n");
    BOOST_TEST(mentions(view.shown.verdict.detail, "line end at position 1"));
}

/// Only usable options are kept, and they are there at the next start.
BOOST_AUTO_TEST_CASE(options_are_previewed_and_remembered) {
    set_options(PasswordKind::password, {"many"});
    BOOST_TEST(
        mentions(view.options_dialog.shown.message, "Length must be blank, or a whole number"));
    set_options(PasswordKind::passphrase, {"", "", false, "-"});
    BOOST_TEST(mentions(view.options_dialog.shown.message, " bits of randomness"));
    restart();
    controller->run(Command::generate_passphrase);
    BOOST_TEST(std::ranges::count(view.shown.password, '-') == 5);
    BOOST_TEST(marks() == "+++++");
}

BOOST_AUTO_TEST_CASE(options_too_long_to_save_are_refused_in_the_dialog) {
    set_options(PasswordKind::password, {"", std::string(1025, 'x')});
    BOOST_TEST(mentions(view.options_dialog.shown.message, "limit of 1,024 characters"));
    BOOST_TEST(PasswordSettings(store).options_of(PasswordKind::password).excluded.empty());
}

/// A sound minimum is, even if it was never used. Nothing that was in the password box is.
BOOST_AUTO_TEST_CASE(the_minimum_is_remembered_and_no_password_is) {
    controller->edit_minimum("9");
    check("Remember-me-1");
    controller->run(Command::hide);
    controller->run(Command::copy);
    controller->edit_minimum("10");
    controller->finish();
    controller->edit_minimum("2");
    controller->finish();
    const std::map<std::string, std::string> expected{{"password/hidden", "1"},
                                                      {"password/minimum", "10"}};
    BOOST_CHECK(store.read().all() == expected);
    restart();
    BOOST_TEST(view.shown.minimum == "10");
    BOOST_TEST(view.shown.hidden);
}

/// Without losing the check.
BOOST_AUTO_TEST_CASE(hide_covers_the_list_and_the_reprompt) {
    controller->run(Command::hide);
    check("Ab1!");
    BOOST_TEST((prompts.requests.at(0).box == TextRequest::Box::hidden_password));
    BOOST_TEST(view.shown.characters.at(0) == "Position 0 is hidden");
    controller->run(Command::hide);
    BOOST_TEST(view.shown.characters.at(0) == "Position 0 is A with ASCII Value 65");
}

/// A failure to copy is not passed over.
BOOST_AUTO_TEST_CASE(a_password_is_copied_as_a_secret) {
    controller->edit_password("a&b");
    controller->run(Command::copy);
    BOOST_TEST(clipboard.text == "a&b");
    BOOST_TEST(clipboard.secret);
    BOOST_TEST(mentions(view.shown.status, "30 seconds"));
    clipboard.available = false;
    controller->run(Command::copy);
    BOOST_TEST(mentions(view.shown.status, "Not copied"));
}

BOOST_AUTO_TEST_CASE(a_copy_from_the_reprompt_is_a_secret_too) {
    prompts.while_asking = [&] { prompts.requests.back().copied("Ab"); };
    check("Ab1");
    BOOST_TEST(clipboard.text == "Ab");
    BOOST_TEST(clipboard.secret);
}

BOOST_AUTO_TEST_CASE(each_check_is_spoken_once_and_typing_only_as_the_verdict_changes) {
    controller->edit_password("x");
    check("Password1234");
    controller->run(Command::check);
    BOOST_REQUIRE(prompts.spoken.size() == 3U);
    BOOST_TEST(prompts.spoken[0] == "Change it");
    BOOST_TEST(prompts.spoken[2].starts_with("Change it: guessed at once."));
    BOOST_TEST(mentions(prompts.spoken[2], "Criteria not met: 1 of 5."));
}

BOOST_AUTO_TEST_CASE(typing_reads_no_settings) {
    struct CountingStore final : Store {
        Settings read() override {
            return update([](Settings&) {});
        }
        Settings update(Change change) override {
            ++visits;
            return kept.update(change);
        }
        Claim claim(const std::string& name) override { return kept.claim(name); }

        MemoryStore kept;
        int visits = 0;
    } counting;
    Controller typed_in(view, {counting, clipboard, sounds, prompts}, seeded_random(1));
    BOOST_TEST(std::exchange(counting.visits, 0) > 0);
    typed_in.edit_password("a");
    typed_in.edit_minimum("8");
    BOOST_TEST(counting.visits == 0);
}

/// A file that has gone is an error and "not checked", never "not found".
BOOST_AUTO_TEST_CASE(each_check_reports_breaches) {
    const ScratchFolder folder;
    controller->run(Command::use_nist);
    view.breach_path = '"' + path_to_utf8(folder / "pwned.txt") + '"';
    controller->run(Command::breach_file);
    BOOST_TEST(mentions(view.breach_dialog.shown.fault, "pwned.txt"));
    check("my cat eats figs");
    BOOST_TEST(marks() == "++?");

    write_bytes(folder / "pwned.txt", breach_text({{"my cat eats figs", 2}}));
    controller->run(Command::breach_file);
    check("my cat eats figs");
    BOOST_TEST(marks() == "++-");
    BOOST_TEST(view.shown.verdict.breaches == "This password was seen 2 times in breaches.");
    check("my cat eats dates");
    BOOST_TEST(marks() == "+++");

    remove(folder / "pwned.txt");
    controller->run(Command::check);
    BOOST_TEST(marks() == "++?");
    BOOST_TEST(mentions(prompts.warnings, "Cannot Search the Breach File"));
    view.breach_path = " ";
    controller->run(Command::breach_file);
    BOOST_TEST(mentions(view.shown.verdict.breaches, "press Check for Breaches"));
}

BOOST_AUTO_TEST_SUITE_END()
