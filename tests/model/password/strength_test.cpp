#include "model/password/generation/generator.h"
#include "model/password/strength/strength.h"
#include "model/text/unicode.h"

#include <boost/test/unit_test.hpp>

#include <map>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(strength)

Strength rated(const std::string& password) {
    return rate_strength(to_code_points(password));
}

BOOST_AUTO_TEST_CASE(a_weak_password_gets_its_reason) {
    for (const auto& [password, kind] :
         std::map<std::string, PieceKind>{{"password", PieceKind::common_password},
                                          {"Password1!", PieceKind::common_password},
                                          {"p@ssw0rd", PieceKind::common_password},
                                          {"xcvbnm,./", PieceKind::keyboard_walk},
                                          {"14/07/1989", PieceKind::date},
                                          {"zzzzzzzzzzzz", PieceKind::repeat},
                                          {"ghijklmno", PieceKind::sequence},
                                          {"k#9", PieceKind::random}}) {
        const Strength strength = rated(password);
        BOOST_TEST((telling_piece(strength.pieces).value_or(Piece()).kind == kind), password);
        BOOST_TEST(strength.score <= 2, password);
    }
}

/// Accents, full-width forms, invisible joiners and Cyrillic hide nothing from a guesser.
BOOST_AUTO_TEST_CASE(disguised_common_passwords_stay_weak) {
    for (const std::string password :
         {"pässwörd", "pa\u0308sswo\u0308rd", "lètméin", "ｐａｓｓｗｏｒｄ", "pass\u200Bword",
          "пароль", "раssword", "passwørd", "йцукен"}) {
        BOOST_TEST(rated(password).score <= 1, password << ": " << rated(password).bits);
    }
}

/// However many bytes it has.
BOOST_AUTO_TEST_CASE(a_character_counts_once) {
    BOOST_TEST(rated("λξψ").bits == rated("山火猫").bits);
    BOOST_TEST(rated("😀🚲🌵").bits == rated("山火猫").bits);
    BOOST_TEST(rated("山火猫").bits < 25);
    BOOST_TEST(rated("😀😀😀😀😀😀😀😀").score <= 1);
}

/// A guesser who knows the list needs 7,776 tries for each word.
BOOST_AUTO_TEST_CASE(four_listed_words_are_about_52_bits) {
    for (const std::string phrase :
         {"unwoven-gizmo-trombone-pelican", "unwoven gizmo trombone pelican",
          "unwovengizmotrombonepelican", "Unwoven.Gizmo.Trombone.Pelican"}) {
        BOOST_TEST(std::abs(rated(phrase).bits - 52) < 1, phrase << ": " << rated(phrase).bits);
    }
    const auto generator = make_generator(nist_policy(), {.words = 4});
    FairRandom random(seeded_random(1));
    for (int draw = 0; draw < 200; ++draw) {
        const std::string phrase = generator->generate(random);
        BOOST_TEST(std::abs(rated(phrase).bits - 51.7) < 2, phrase << ": " << rated(phrase).bits);
    }
}

BOOST_AUTO_TEST_CASE(all_of_a_long_password_is_read) {
    FairRandom random(seeded_random(2));
    const std::string noise = make_generator(nist_policy(), {.length = 300})->generate(random);
    BOOST_TEST(rated(noise).bits > 1500);
    BOOST_TEST(rated(std::string(200, 'a') + noise.substr(0, 20)).bits > 100);
    BOOST_TEST(rated(std::string(1000, 'a') + "b").score <= 2);
}

/// 10^3, 10^6, 10^8 and 10^10 guesses are 9.97, 19.93, 26.58 and 33.22 bits.
BOOST_AUTO_TEST_CASE(the_score_follows_the_guesses_and_the_word_follows_the_verdict) {
    std::string password;
    for (const char next : std::string("k#9Q;x_2vR7!mZ")) {
        const Strength strength = rated(password += next);
        const double bits = strength.bits;
        BOOST_TEST(strength.score ==
                   (bits > 9.97) + (bits > 19.93) + (bits > 26.58) + (bits > 33.22));
        BOOST_TEST(strength.word == (bits < 26.58 ? "Very weak"
                                     : bits < 40  ? "Weak"
                                     : bits < 60  ? "Fair"
                                                  : "Strong"));
    }
    BOOST_TEST(rated(password).word == "Strong");
    BOOST_TEST(rated("").bits == 0);
}

BOOST_AUTO_TEST_SUITE_END()
