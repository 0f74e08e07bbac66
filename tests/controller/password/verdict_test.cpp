#include "model/files/paths.h"
#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(one_verdict, PasswordFixture)

BOOST_AUTO_TEST_CASE(it_shows_the_pieces_which_hide_masks) {
    const VerdictState& shown = view.shown.verdict;
    BOOST_TEST(!shown.verdict);
    controller->edit_password("Sonnenschein1987");
    BOOST_TEST_REQUIRE(shown.pieces.size() == 2U);
    BOOST_TEST(shown.pieces[0].text == "Sonnenschein");
    BOOST_TEST(mentions(shown.in_words, " + 1987 (a year)"));
    BOOST_TEST(mentions(shown.time, "guessed"));
    BOOST_TEST(!mentions(shown.spoken, "1987"));
    controller->run(Command::hide);
    BOOST_TEST(mentions(shown.in_words, " + •••• (a year)"));
    BOOST_TEST(!mentions(shown.in_words, "Sonnen"));
}

BOOST_AUTO_TEST_CASE(five_ticks_do_not_praise_a_bad_password) {
    check("Password1234!");
    BOOST_TEST(marks() == "+++++");
    BOOST_TEST(view.shown.verdict.title == "Change it");
    BOOST_TEST(mentions(view.shown.status, "still too easy to guess"));
}

BOOST_AUTO_TEST_CASE(what_breaks_the_policy_leads_with_what_must_change) {
    const VerdictState& shown = view.shown.verdict;
    controller->edit_password("vt7#kq2!lz9@xw4m");
    BOOST_TEST(shown.breaks_policy);
    BOOST_TEST(shown.in_words.starts_with(
        "Add a capital letter: it is Strong, but breaks 1 rule of the policy."));
    controller->edit_password("vt7#kq2 lz9@xw4m");
    BOOST_TEST(shown.title == "Remove the spaces");
    BOOST_TEST(shown.advice.ends_with(" • Capital letter"));
    controller->edit_password("vT7#kq2!lz9@xw4m");
    BOOST_TEST(shown.title == "Strong");
    controller->edit_minimum("17");
    BOOST_TEST(shown.title == "Make it longer");
    use_saved({"Bank", "maxlength: 12"});
    BOOST_TEST(shown.title == "Make it shorter");
    controller->edit_password("passwordpassword");
    BOOST_TEST(shown.title == "Change it");
}

BOOST_AUTO_TEST_CASE(fair_names_both_guessers) {
    use_saved({"Any", "minlength: 1"});
    controller->edit_password("kq2Lz9xW");
    BOOST_TEST(
        view.shown.verdict.in_words.starts_with("Fair: enough for a login page, but guessed in"));
    BOOST_TEST(view.shown.verdict.time.ends_with("from a stolen database"));
}

/// With no figure to soften it, and under whatever policy comes next.
BOOST_AUTO_TEST_CASE(a_breached_password_is_to_be_changed_until_it_is_edited) {
    const ScratchFolder folder;
    const std::string password = "vT7#kq2!Lz9@xW4m";
    write_bytes(folder / "pwned.txt", breach_text({{password, 912}}));
    view.breach_path = path_to_utf8(folder / "pwned.txt");
    controller->run(Command::breach_file);
    controller->edit_password(password);
    BOOST_TEST(mentions(view.shown.verdict.breaches, "not checked yet"));
    controller->run(Command::check);
    controller->run(Command::use_nist);
    BOOST_TEST(view.shown.verdict.title == "Change it");
    BOOST_TEST(mentions(view.shown.verdict.breaches, "912 times"));
    BOOST_TEST(!mentions(view.shown.verdict.in_words, "bits"));
    controller->edit_password(password + "x");
    BOOST_TEST(view.shown.verdict.title == "Strong");
}

/// Twenty characters of three look better than they are. The criterion agrees with the verdict.
BOOST_AUTO_TEST_CASE(a_generated_password_is_judged_by_its_entropy) {
    use_saved({"Few", "allowed: [Q7~]"});
    controller->run(Command::generate);
    BOOST_TEST(view.shown.verdict.title == "Weak");
    BOOST_TEST(view.shown.verdict.detail == "Generated with 31 bits of randomness.");
    BOOST_TEST(view.shown.verdict.pieces.at(0).text == view.shown.password);
    use_saved({"Fair", "minlength: 1", "", {.lowest_verdict = PasswordVerdict::fair}});
    controller->run(Command::check);
    BOOST_TEST(marks().ends_with('-'));
    controller->edit_password(view.shown.password + "x");
    BOOST_TEST(!mentions(view.shown.verdict.in_words, "Generated"));
}

BOOST_AUTO_TEST_CASE(a_huge_paste_is_shown_only_as_far_as_a_password_goes) {
    controller->edit_password(std::string(100'000, 'x'));
    BOOST_TEST(view.shown.verdict.in_words.size() < 4000U);
}

BOOST_AUTO_TEST_SUITE_END()
