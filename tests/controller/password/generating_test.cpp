#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

namespace {

struct GeneratingFixture : PasswordFixture {
    void choose(PasswordKind kind) { controller->choose_kind(static_cast<std::size_t>(kind)); }

    std::string generated() {
        controller->run(Command::generate);
        return view.shown.password;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(generating, GeneratingFixture)

BOOST_AUTO_TEST_CASE(each_kind_keeps_its_own_length) {
    controller->edit_length("30");
    choose(PasswordKind::passphrase);
    BOOST_TEST(view.shown.length == "");
    BOOST_TEST(view.shown.length_unit == "words");
    controller->edit_length("4");
    controller->finish();
    restart();
    BOOST_TEST(std::ranges::count(generated(), '-') == 3);
    choose(PasswordKind::password);
    BOOST_TEST(generated().size() == 30U);

    controller->edit_length("lots");
    BOOST_TEST(generated().size() == 30U);
    BOOST_TEST(mentions(prompts.warnings, "whole number from 1 to 1,024"));
    BOOST_CHECK(view.focused == Field::length);
}

BOOST_AUTO_TEST_CASE(a_low_minimum_shortens_nothing_unless_a_length_is_given) {
    for (const int minimum : {4, 8, 11, 12, 13}) {
        controller->edit_minimum(std::to_string(minimum));
        for (const Command command : {Command::generate, Command::generate_fitting}) {
            controller->run(command);
            BOOST_TEST(std::ssize(view.shown.password) == std::max(minimum, 12));
            BOOST_TEST(view.shown.verdict.title == "Strong");
        }
    }
    controller->edit_minimum("4");
    controller->edit_length("5");
    BOOST_TEST(generated().size() == 5U);
    controller->edit_length("");
    use_saved({"Low", "minlength: 4"});
    BOOST_TEST(generated().size() == 20U);
}

/// Standard does not ask for a longer one, until it is edited.
BOOST_AUTO_TEST_CASE(a_pin_is_judged_as_a_pin) {
    choose(PasswordKind::pin);
    const std::string pin = generated();
    controller->run(Command::check);
    BOOST_TEST(view.shown.verdict.title == "Strong for a PIN");
    BOOST_TEST(mentions(view.shown.verdict.time, "10 guesses find it 1 time in"));
    BOOST_TEST(marks() == ".....");
    BOOST_TEST(view.shown.characters.size() == 6U);
    BOOST_TEST(prompts.requests.empty());
    check(pin);
    BOOST_TEST(view.shown.verdict.title == "Change it");
    BOOST_TEST(prompts.requests.size() == 1U);
}

BOOST_AUTO_TEST_CASE(an_easy_key_is_made_though_standard_wants_a_capital) {
    choose(PasswordKind::easy);
    BOOST_TEST(generated().size() == 19U);
    BOOST_TEST(marks().at(1) == '-');
    BOOST_TEST(mentions(view.shown.misfit, "Easy to Read cannot meet this policy"));
    controller->run(Command::generate_fitting);
    BOOST_TEST(marks() == "+++++");
    BOOST_TEST(view.shown.kind_in_use == 0U);
    BOOST_TEST(view.shown.misfit == "");
}

/// Even when the password's own length is in the way too.
BOOST_AUTO_TEST_CASE(one_key_takes_a_kind_that_fits) {
    controller->edit_length("30");
    choose(PasswordKind::passphrase);
    use_saved({"Bank", "maxlength: 10"});
    BOOST_TEST(generated() == "");
    BOOST_TEST(mentions(view.shown.status, "6 words cannot fit"));
    BOOST_TEST(mentions(prompts.spoken.back(), "Ctrl+Shift+P"));
    controller->run(Command::generate_fitting);
    BOOST_TEST(view.shown.password.size() == 10U);
    BOOST_TEST(view.shown.length == "");
    BOOST_TEST(prompts.warnings == "");
}

BOOST_AUTO_TEST_CASE(a_fault_in_the_options_is_not_blamed_on_the_policy) {
    choose(PasswordKind::passphrase);
    controller->edit_length("101");
    BOOST_TEST(generated() == "");
    BOOST_TEST(mentions(prompts.warnings, "1 to 100 words"));
    BOOST_TEST(view.shown.misfit == "");
}

BOOST_AUTO_TEST_CASE(undo_goes_back_through_what_generate_replaced) {
    controller->edit_password("mine");
    const std::string first = generated();
    BOOST_TEST(generated() != first);
    controller->run(Command::undo_generate);
    BOOST_TEST(view.shown.password == first);
    BOOST_TEST(mentions(view.shown.verdict.detail, "Generated"));
    controller->run(Command::undo_generate);
    BOOST_TEST(view.shown.password == "mine");
    BOOST_TEST(!view.shown.commands.allows(Command::undo_generate));
    controller->edit_password(generated() + "x");
    BOOST_TEST(!view.shown.commands.allows(Command::undo_generate));
}

BOOST_AUTO_TEST_SUITE_END()
