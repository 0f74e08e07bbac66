#include "model/password/checklist.h"
#include "model/password/generation/crude_words.h"
#include "model/password/generation/easy_key.h"
#include "model/password/generation/pin.h"
#include "model/password/policy/rules_language.h"
#include "model/password/saving/password_settings.h"
#include "model/password/strength/word_lists.h"
#include "model/storage/memory_store.h"
#include "model/text/unicode.h"
#include "tests/model/password/helpers.h"

#include <fmt/format.h>

#include <cmath>
#include <regex>

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(kinds)

std::vector<std::string> drawn(const Policy& policy, const GeneratorOptions& options,
                               std::size_t count = 200) {
    FairRandom random(seeded_random(3));
    const auto generator = make_generator(policy, options);
    std::vector<std::string> passwords(count);
    std::ranges::generate(passwords, [&] { return generator->generate(random); });
    return passwords;
}

void require_all_match(const std::vector<std::string>& passwords, const char* pattern) {
    const std::regex form(pattern);
    for (const std::string& password : passwords) {
        BOOST_TEST_REQUIRE(std::regex_match(password, form), password << " is not " << pattern);
    }
}

BOOST_AUTO_TEST_CASE(runs_repeats_dates_and_keypad_lines_are_no_pins) {
    for (const char* pin : {"1234",   "4321",   "7890",     "2468",    "0000",   "1212",   "1122",
                            "1221",   "2580",   "1987",     "2026",    "3112",   "1231",   "0229",
                            "0499",   "123123", "147258",   "311299",  "123199", "991231", "071985",
                            "912345", "480007", "24121984", "19841224"}) {
        BOOST_TEST(is_guessable_pin(to_code_points(pin)), pin);
    }
    for (const char* pin : {"8305", "3204", "4719", "583920", "73920584"}) {
        BOOST_TEST(!is_guessable_pin(to_code_points(pin)), pin);
    }
}

/// And its entropy is that of the PINs that are left.
BOOST_AUTO_TEST_CASE(a_pin_ignores_the_policy) {
    const Policy impossible = read_rules("minlength: 9; maxlength: 8");
    require_all_match(drawn(impossible, {.kind = PasswordKind::pin}), "[0-9]{6}");
    const GeneratorOptions four{.length = 4, .kind = PasswordKind::pin};
    for (const std::string& pin : drawn(impossible, four, 5000)) {
        BOOST_TEST_REQUIRE(!is_guessable_pin(to_code_points(pin)), pin);
    }
    int left = 0;
    for (int number = 0; number < 10'000; ++number) {
        left += is_guessable_pin(to_code_points(fmt::format("{:04}", number))) ? 0 : 1;
    }
    BOOST_TEST(std::abs(make_generator(impossible, four)->entropy().bits - std::log2(left)) < 0.1);
    BOOST_TEST(
        mentions(refusal_of([] { return drawn({}, {.length = 3, .kind = PasswordKind::pin}); }),
                 "4 to 32 digits"));
    BOOST_TEST(mentions(
        refusal_of([] { return drawn({}, {.excluded = "123456789", .kind = PasswordKind::pin}); }),
        "too few digits"));
}

BOOST_AUTO_TEST_CASE(a_pin_is_fair_from_four_digits_and_strong_from_six) {
    for (int length = shortest_pin; length <= longest_pin; ++length) {
        const double bits = make_pin_generator(CharacterSet::digit(), length)->entropy().bits;
        BOOST_TEST((judge_pin(bits).verdict ==
                    (length < 6 ? PasswordVerdict::fair : PasswordVerdict::strong)),
                   length);
    }
}

BOOST_AUTO_TEST_CASE(an_easy_key_is_groups_of_four_without_lookalikes) {
    const GeneratorOptions easy{.kind = PasswordKind::easy};
    require_all_match(drawn(no_policy(), easy), "[a-hjkmnp-z2-9]{4}(-[a-hjkmnp-z2-9]{4}){3}");
    const Entropy entropy = make_generator(no_policy(), easy)->entropy();
    BOOST_TEST(entropy.exact);
    BOOST_TEST(std::abs(entropy.bits - 16 * std::log2(31)) < 1e-9);
    require_all_match(
        drawn(no_policy(), {.length = 6, .separator = " ", .kind = PasswordKind::easy}),
        R"(\w{4} \w\w)");
}

BOOST_AUTO_TEST_CASE(an_easy_key_meets_a_policy_or_says_why_not) {
    const GeneratorOptions easy{.kind = PasswordKind::easy};
    require_all_match(drawn(read_rules("maxlength: 9; required: digit; allowed: lower, [.]"), easy),
                      R"((?=.*\d)\w{4}\.\w{4})");
    require_all_match(drawn(read_rules("minlength: 24"), easy), ".{24}");
    BOOST_TEST(mentions(refusal_of([&] { return drawn(standard_policy(12), easy); }),
                        "upper is required"));
    BOOST_TEST(mentions(
        refusal_of([] { return drawn(nist_policy(), {.length = 8, .kind = PasswordKind::easy}); }),
        "9 characters in all"));
}

/// Unless the user gave the length, or the policy's maximum leaves no room.
BOOST_AUTO_TEST_CASE(few_characters_to_choose_from_make_it_longer) {
    for (const auto kind : {PasswordKind::password, PasswordKind::easy}) {
        const Policy two = read_rules("allowed: [az]");
        BOOST_TEST(make_generator(two, {.kind = kind})->entropy().bits == strong_bits);
        BOOST_TEST(drawn(two, {.length = 8, .kind = kind}).at(0).size() == 8U);
        BOOST_TEST(drawn(read_rules("allowed: [az]; maxlength: 30"), {.kind = kind}).at(0).size() ==
                   30U);
    }
}

BOOST_AUTO_TEST_CASE(crude_words_are_left_out_of_passphrases_and_of_their_entropy) {
    BOOST_TEST(std::ranges::all_of(crude_words, is_eff_word));
    const GeneratorOptions one_word{.words = 1, .separator = " "};
    for (const std::string& word : drawn(no_policy(), one_word, 50'000)) {
        BOOST_TEST_REQUIRE((word != "grope" && !std::ranges::binary_search(crude_words, word)),
                           word);
    }
    const Entropy entropy = make_generator(no_policy(), one_word)->entropy();
    BOOST_TEST(entropy.exact);
    BOOST_TEST(std::abs(entropy.bits - std::log2(7776 - crude_words.size())) < 1e-9);
}

BOOST_AUTO_TEST_CASE(any_kind_but_a_pin_can_start_with_a_letter) {
    for (const auto kind : {PasswordKind::password, PasswordKind::passphrase, PasswordKind::easy}) {
        require_all_match(drawn(no_policy(), {.kind = kind, .letter_first = true}), "[A-Za-z].*");
    }
    BOOST_TEST(mentions(
        refusal_of([] { return drawn({}, {.kind = PasswordKind::pin, .letter_first = true}); }),
        "cannot start with a letter"));
    BOOST_TEST(mentions(
        refusal_of([] { return drawn(read_rules("allowed: digit"), {.letter_first = true}); }),
        "other than a letter"));
}

/// The keys that release 1.0 reads stay as they were.
BOOST_AUTO_TEST_CASE(each_kind_remembers_its_options_and_starts_from_the_old_ones) {
    using enum PasswordKind;
    MemoryStore store;
    PasswordSettings settings(store);
    const GeneratorOptions old{30, "$", true, 5, "+"};
    store.update([](Settings& all) {
        all.set_number("password/generator/length", 30);
        all.set_text("password/generator/excluded", "$");
        all.set_flag("password/generator/no_lookalikes", true);
        all.set_number("password/generator/words", 5);
        all.set_text("password/generator/separator", "+");
    });
    BOOST_CHECK(settings.kind_in_use() == passphrase);
    BOOST_CHECK(
        (settings.options_of(passphrase) == GeneratorOptions{{}, "$", true, 5, "+", passphrase}));
    BOOST_CHECK(
        (settings.options_of(password) == GeneratorOptions{30, "$", true, {}, "+", password}));
    BOOST_CHECK(settings.options_of(pin) == GeneratorOptions{.kind = pin});

    settings.set_options_of_kind({.length = 8, .kind = pin});
    settings.set_options_of_kind({.kind = password});
    settings.set_kind_in_use(pin);
    BOOST_CHECK(settings.kind_in_use() == pin);
    BOOST_CHECK(settings.options_of(pin).length == 8);
    BOOST_CHECK(settings.options_of(password) == GeneratorOptions());
    BOOST_CHECK(settings.options_of(passphrase).words == 5);
    BOOST_CHECK(settings.generator_options() == old);
}

BOOST_AUTO_TEST_SUITE_END()
