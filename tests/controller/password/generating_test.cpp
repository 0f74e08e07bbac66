#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

namespace {

struct GeneratingFixture : PasswordFixture {
    std::string generated(Command command = Command::generate) {
        controller->run(command);
        return view.shown.password;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(generating, GeneratingFixture)

BOOST_AUTO_TEST_CASE(each_kind_keeps_its_own_length) {
    view.in_options = [](GeneratorController& options) {
        options.edit({"30"});
        options.choose_kind(1);
        options.edit({"4", "", false, "+"});
    };
    controller->run(Command::generator_options);
    restart();
    BOOST_TEST(std::ranges::count(generated(Command::generate_passphrase), '+') == 3);
    BOOST_TEST(generated().size() == 30U);
    BOOST_TEST(generated(Command::generate_pin).size() == 6U);
}

BOOST_AUTO_TEST_CASE(a_fault_in_one_kinds_options_is_named_on_every_page) {
    view.in_options = [](GeneratorController& options) {
        options.choose_kind(1);
        options.edit({"101", "", false, "-"});
        options.choose_kind(0);
    };
    controller->run(Command::generator_options);
    BOOST_TEST(view.options_dialog.shown.message.starts_with("Passphrase: "));
    BOOST_TEST(mentions(view.options_dialog.shown.message, "1 to 100 words"));
    BOOST_TEST(!view.options_dialog.closed);
}

BOOST_AUTO_TEST_CASE(a_low_minimum_shortens_nothing_unless_a_length_is_given) {
    for (const int minimum : {4, 8, 11, 12, 13}) {
        controller->edit_minimum(std::to_string(minimum));
        BOOST_TEST(std::ssize(generated()) == std::max(minimum, 12));
        BOOST_TEST(view.shown.verdict.title == "Strong");
    }
    controller->edit_minimum("4");
    set_options(PasswordKind::password, {"5"});
    BOOST_TEST(generated().size() == 5U);
    set_options(PasswordKind::password, {""});
    use_saved({"Low", "minlength: 4"});
    BOOST_TEST(generated().size() == 20U);
}

/// Standard does not ask for a longer one, until it is edited.
BOOST_AUTO_TEST_CASE(a_pin_is_judged_as_a_pin) {
    const std::string pin = generated(Command::generate_pin);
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

BOOST_AUTO_TEST_CASE(typed_digits_get_the_verdict_of_the_same_pin_generated) {
    for (const char* length : {"4", "5", "6", "8", "12"}) {
        set_options(PasswordKind::pin, {length});
        const std::string pin = generated(Command::generate_pin);
        const VerdictState made = view.shown.verdict;
        controller->edit_password(pin);
        BOOST_TEST(view.shown.verdict.as_pin == "On a card or a phone it is " +
                                                    made.title.substr(0, made.title.find(' ')) +
                                                    ": " + made.time + ".");
    }
    controller->edit_password("2580");
    BOOST_TEST(mentions(view.shown.verdict.as_pin, "Weak: guessers try such a pattern first"));
    controller->edit_password("2580x");
    BOOST_TEST(view.shown.verdict.as_pin == "");
}

BOOST_AUTO_TEST_CASE(a_wifi_key_is_not_held_to_the_policy) {
    controller->edit_minimum("30");
    BOOST_TEST(generated(Command::generate_key).size() == 19U);
    controller->run(Command::check);
    BOOST_TEST(marks() == ".....");
    BOOST_TEST(view.shown.verdict.title == "Strong");
    BOOST_TEST(view.shown.status == "A Wi-Fi key is not held to the policy.");
    BOOST_TEST(prompts.requests.empty());
}

BOOST_AUTO_TEST_CASE(a_passphrase_that_cannot_fit_says_why) {
    use_saved({"Bank", "maxlength: 10"});
    BOOST_TEST(generated(Command::generate_passphrase) == "");
    BOOST_TEST(mentions(prompts.warnings, "6 words cannot fit"));
    BOOST_TEST(generated().size() == 10U);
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
