#include "model/password/generation/generator.h"
#include "model/password/strength/strength.h"
#include "model/text/unicode.h"

#include <boost/test/unit_test.hpp>

#include <map>

using namespace parlor;

// The examples and their bounds are model-labelled.
BOOST_AUTO_TEST_SUITE(pieces)

using Passwords = std::initializer_list<std::string_view>;

void expect_under(double bits, Passwords passwords) {
    for (const std::string_view password : passwords) {
        const double found = rate_strength(to_code_points(password)).bits;
        BOOST_TEST(found < bits, password << ": " << found);
    }
}

/// "Bella=name 2015=year"
std::string explained(std::string_view password, const std::vector<std::string>& known = {}) {
    const std::u32string text = to_code_points(password);
    std::string result;
    for (const Piece& piece : rate_strength_knowing(text, known).pieces) {
        result +=
            (result.empty() ? "" : " ") + to_utf8(text.substr(piece.start, piece.length)) + "=";
        result += piece_kind_name(piece.kind);
    }
    return result;
}

BOOST_AUTO_TEST_CASE(pieces_say_why) {
    BOOST_TEST(explained("Bella2015!") == "Bella=name 2015=year !=ending");
    BOOST_TEST(explained("Sonnenschein1!") == "Sonnenschein=word 1!=ending");
    BOOST_TEST(explained("unwoven-gizmo") == "unwoven=listed-word -=separator gizmo=listed-word");
    BOOST_TEST(explained("john.smith@gmail.com") == "john.smith@gmail.com=email");
    BOOST_TEST(explained("xK9#mQ2$vL7!pR4z") == "xK9#mQ2$vL7!pR4z=random");
    BOOST_TEST(explained("").empty());
    BOOST_CHECK(rate_strength(U"bbbbbbbbbbbbbbbb!").pieces.at(0) ==
                (Piece{PieceKind::repeat, 0, 16}));
}

BOOST_AUTO_TEST_CASE(places_count_the_characters_as_given) {
    BOOST_TEST(explained("Eichho\u0308rnchen\u200B1988") ==
               "Eichho\u0308rnchen\u200B=word 1988=year");
    BOOST_TEST(explained("\u200B") == "\u200B=random");
}

BOOST_AUTO_TEST_CASE(a_word_has_its_language) {
    for (const auto& [word, language] :
         std::map<std::string, Language>{{"although", Language::english},
                                         {"entschuldigung", Language::german},
                                         {"seulement", Language::french},
                                         {"cualquier", Language::spanish},
                                         {"acontecendo", Language::portuguese},
                                         {"comunque", Language::italian},
                                         {"natuurlijk", Language::dutch},
                                         {"przepraszam", Language::polish},
                                         {"достопримечательность", Language::russian},
                                         {"pozhaluysta", Language::russian}}) {
        const Strength strength = rate_strength(to_code_points(word));
        BOOST_TEST((strength.pieces.at(0).language == language), word);
        BOOST_TEST((strength.common && strength.score <= 2), word);
    }
}

BOOST_AUTO_TEST_CASE(a_disguise_is_named) {
    for (const auto& [password, disguise] :
         std::map<std::string, Disguise>{{"schmetterling", Disguise::none},
                                         {"5(hm3tt3r1ing", Disguise::swapped_letters},
                                         {"gnilrettemhcs", Disguise::backwards},
                                         {"d r a g o n", Disguise::spaced_out},
                                         {"ddrraaggoonn", Disguise::doubled},
                                         {"rjhj,rf", Disguise::other_layout},
                                         {"зфыыцщкв", Disguise::other_layout}}) {
        const auto found = rate_strength(to_code_points(password)).pieces;
        BOOST_TEST((found.size() == 1 && found[0].disguise == disguise), password);
    }
}

BOOST_AUTO_TEST_CASE(words_of_other_languages_are_known) {
    expect_under(27, {"Eichhoernchen", "Fußball", "aujourd'hui", "murciélago", "любовь",
                      "работаешь", "zdravstvuyte", "schastye", "fktrcfylh", "vkontakte",
                      "1qa2ws3ed", "zxcasdqwe", "비밀번호"});
    expect_under(33, {"Sonnenschein1!", "Liverpool1892!", "saudade2020!", "Kochamcię123",
                      "Солнышко2020!", "Иванов1980"});
    expect_under(40, {"Schmetterling1!", "Willkommen2025!", "BayernMünchen1900", "TeQuieroMucho1!",
                      "MonMotDePasse1!", "ichliebedich", "ikhouvanjou", "Спартак1922",
                      "Fktrcfylh1990", "yatebyalyublyu"});
}

BOOST_AUTO_TEST_CASE(a_counter_between_words_or_a_short_russian_word_hides_nothing) {
    expect_under(40, {"1one2two3three4four5five", "eins1zwei2drei3vier4", "Red1Blue2Green3Yellow4",
                      "Monday1Tuesday2Wednesday3"});
    expect_under(50, {"Vjzk.,bvfz2020!", "Znt,zk.,k.2020!"});
}

BOOST_AUTO_TEST_CASE(walks_are_known_on_every_layout) {
    expect_under(27, {"qwertzuiopasdfghjkl", "wxcvbn,;:!", "&é\"'(-è_çà", "1qaz@WSX3edc$RFV",
                      "aqwzsxedcrfv", "!QAY\"WSX§EDC", "ZAQ!2wsxCDE#", "qetuoadgjl", "mju7nhy6bgt5",
                      "йцукенгшщзхъфыва", "/*-+9630", "741085209630"});
}

BOOST_AUTO_TEST_CASE(spacing_doubling_and_interleaving_hide_nothing) {
    expect_under(27, {"d r a g o n", "c-d-e-f-g-h-i-j", "9.8.7.6.5.4.3.2", "a s d f g h j k",
                      "s, o, m, m, e, r", "l*i*e*b*e*", "111222333444555666", "qqwweerrttyy",
                      "AaBbCcDdEeFfGg", "a1b2c3d4e5f6g7h8", "z9y8x7w6v5", "1!2@3#4$5%6^",
                      "azbycxdwev", "looooove"});
}

BOOST_AUTO_TEST_CASE(runs_of_words_and_numbers_are_known) {
    expect_under(27,
                 {"three four five six seven", "mondaytuesdaywednesday", "red orange yellow green",
                  "blue green red yellow", "OneTwoThreeFourFiveSix", "un-deux-trois-quatre-cinq",
                  "saturday,sunday,monday,tuesday", "ten nine eight seven six",
                  "raz dva tri chetyre", "246810121416", "2019202020212022", "31415926535"});
}

BOOST_AUTO_TEST_CASE(dates_with_month_names_are_known) {
    expect_under(27, {"14Feb1988", "March17,1992", "3rd March 1975", "1 de mayo de 1990",
                      "14juillet1789", "24. Dezember 1999", "9мая1945", "2001-Jan-05"});
}

BOOST_AUTO_TEST_CASE(several_characters_may_be_one_letter) {
    expect_under(27, {R"(|\/|aster)", R"(\/\/elcome)", "vvelcome", "|-|ello|<itty", "ph00tball"});
}

BOOST_AUTO_TEST_CASE(a_repeat_in_another_case_adds_little) {
    expect_under(27, {"summer-Summer-SUMMER", "winterWINTERWinter", "Dog dog DOG dog",
                      "schmetterlingSchmetterlingSCHMETTERLING"});
}

BOOST_AUTO_TEST_CASE(an_email_address_is_no_secret) {
    expect_under(40, {"john.smith@gmail.com", "k.wisniewski84@firma-xyz.pl", "qzx_71@mail.co.uk"});
}

BOOST_AUTO_TEST_CASE(a_sentence_is_one_piece_and_never_strong) {
    for (const std::string sentence :
         {"the dog ate my homework again last night", "ItIsATruthUniversallyAcknowledged",
          "thereisnoplacelikehomeforthewicked", "Don't cry over the milk that you've spilt!",
          "der Hund hat meine Hausaufgaben gefressen"}) {
        BOOST_TEST(explained(sentence) == sentence + "=sentence");
        expect_under(60, {sentence});
    }
    BOOST_TEST(rate_strength(U"the unwoven gizmo of my trombone is a pelican abacus").bits > 60);
}

BOOST_AUTO_TEST_CASE(a_digit_does_not_make_a_sentence_strong) {
    expect_under(60, {"My dog eats 3 socks daily!", "IHave2KidsAnd1Dog!", "wehave4catsinthehouse"});
}

BOOST_AUTO_TEST_CASE(words_that_no_list_has_are_not_taken_for_random) {
    expect_under(60,
                 {"JagälskarDigSåMycket1!", "senicokseviyorumaskim2020", "mahalnamahalkitasobra123",
                  "σαγαπώπολύκαρδιάμου1", "我爱你一生一世永远不变"});
}

BOOST_AUTO_TEST_CASE(an_address_is_one_piece_but_a_token_in_it_counts) {
    for (const auto& [text, kind] : std::map<std::string, std::string>{
             {"https://www.vrzhik-labs.example/en/news/latest.html", "web-address"},
             {"vrzhikqorp.co.uk", "web-address"},
             {"qzx.vrzhik@qorp.photography", "email"},
             {"+44 (20) 7946-0018", "telephone"}}) {
        BOOST_TEST(explained(text) == std::string(text).append("=").append(kind));
        expect_under(50, {text});
    }
    BOOST_TEST(rate_strength(U"https://example.org/s/xK9mQ2vL7pR4z").bits > 80);
    BOOST_TEST(rate_strength(U"unwoven.gizmo.trombone.pelican.army").bits > 60);
}

BOOST_AUTO_TEST_CASE(a_famous_example_is_guessed_at_once) {
    expect_under(26, {"correcthorsebatterystaple", "Correct-Horse-Battery-Staple1!", "Tr0ub4dor&3",
                      "The quick brown fox jumps over the lazy dog", "MargaretThatcheris110%SEXY"});
    BOOST_TEST(explained("correct horse battery staple") ==
               "correct horse battery staple=famous-example");
}

BOOST_AUTO_TEST_CASE(known_words_cost_almost_nothing) {
    const std::vector<std::string> known{"ann.vrzhik@shop.example", "https://www.ZyxelQorp.com"};
    BOOST_TEST(explained("Vrzhik2020!", known) == "Vrzhik=known-word 2020=year !=ending");
    BOOST_TEST(explained("zyx3lq0rp", known) == "zyx3lq0rp=known-word");
    BOOST_TEST(explained("kihzrvnna", known) == "kihzrvnna=known-word");
    BOOST_TEST(explained("Zhmykh", {"Жмых"}) == "Zhmykh=known-word");
    BOOST_TEST(rate_strength_knowing(U"Vrzhik#ZyxelQorp", known).bits < 27);
    BOOST_TEST(rate_strength(U"Vrzhik#ZyxelQorp").bits > 60);
    BOOST_TEST(explained("xK9#com$vL7!pR4z", known).find("known") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_banned_word_is_found_in_any_disguise) {
    const BannedWords banned(std::vector<std::string>{"Acme", "Blue Sky", "", "ромашка"});
    for (const std::string_view password :
         {"xxACMExx", "x@cm3x", "a c m e", "aaccmmee", "xemcax", "ácmé", "асmе", "bluesky1",
          "Blue_Sky", "romashka", "hjvfirf"}) {
        BOOST_TEST(banned.found_in(to_code_points(password)), password);
    }
    for (const std::string_view password : {"", "acne", "blue", "ac1me"}) {
        BOOST_TEST(!banned.found_in(to_code_points(password)), password);
    }
}

BOOST_AUTO_TEST_CASE(random_passwords_stay_strong) {
    FairRandom random(seeded_random(3));
    for (const GeneratorOptions& options :
         {GeneratorOptions{.length = 16}, GeneratorOptions{.words = 6}}) {
        const auto generator = make_generator(nist_policy(), options);
        int strong = 0;
        for (int draw = 0; draw < 300; ++draw) {
            strong += rate_strength(to_code_points(generator->generate(random))).bits >= 60 ? 1 : 0;
        }
        BOOST_TEST(strong >= 297);
    }
}

BOOST_AUTO_TEST_SUITE_END()
