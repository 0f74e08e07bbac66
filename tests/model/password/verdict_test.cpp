#include "model/password/strength/verdict.h"
#include "model/text/unicode.h"

#include <boost/test/unit_test.hpp>

#include <map>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(verdicts)

/// 10^8 guesses are 26.58 bits.
BOOST_AUTO_TEST_CASE(the_verdict_follows_the_bits) {
    for (const auto& [bits, name] : std::map<double, std::string_view>{{0, "change"},
                                                                       {26.5, "change"},
                                                                       {26.6, "weak"},
                                                                       {39.9, "weak"},
                                                                       {40, "fair"},
                                                                       {59.9, "fair"},
                                                                       {60, "strong"},
                                                                       {6000, "strong"}}) {
        const PasswordVerdict verdict = judge_generated(bits).verdict;
        BOOST_TEST(verdict_name(verdict) == name, bits);
        BOOST_CHECK(verdict_named(name) == verdict);
    }
    BOOST_TEST(!verdict_named("good"));
    BOOST_TEST(judge_generated(40).seconds == 109.95, boost::test_tools::tolerance(0.001));
}

BOOST_AUTO_TEST_CASE(a_breached_password_must_change_however_strong) {
    const Strength strength = rate_strength(U"xK9#mQ2$vL7!pR4z");
    BOOST_CHECK(judge(strength).verdict == PasswordVerdict::strong);
    BOOST_CHECK(judge(strength, 0) == judge(strength));
    BOOST_CHECK(judge(strength, 1) ==
                (Judgement{PasswordVerdict::change, strength.bits, 0, Advice::replace_breached}));
    BOOST_CHECK(judge_generated(128, 1).verdict == PasswordVerdict::change);
}

BOOST_AUTO_TEST_CASE(the_advice_is_about_what_gives_it_away) {
    const std::vector<std::string> known{"Vrzhik"};
    for (const auto& [password, advice] :
         std::map<std::u32string, Advice>{{U"Password1!", Advice::start_afresh},
                                          {U"Sonnenschein1!", Advice::add_words},
                                          {U"p@ssw0rd", Advice::avoid_disguises},
                                          {U"wxcvbn,;:!", Advice::avoid_walks},
                                          {U"ghijklmno", Advice::avoid_sequences},
                                          {U"zzzzzzzzzzzzzz", Advice::avoid_repeats},
                                          {U"14Feb1988", Advice::avoid_dates},
                                          {U"john.smith@gmail.com", Advice::avoid_email},
                                          {U"SonnenscheinVrzhik", Advice::avoid_known_words},
                                          {U"unwoven-gizmo-trombone", Advice::add_random_word},
                                          {U"xK9#m", Advice::make_longer},
                                          {U"xK9#mQ2$vL7!pR4z", Advice::use_once}}) {
        BOOST_TEST((judge(rate_strength_knowing(password, known)).advice == advice),
                   to_utf8(password));
    }
}

BOOST_AUTO_TEST_SUITE_END()
