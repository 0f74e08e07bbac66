#include "model/audit/comparing/similar.h"
#include "model/password/generation/generator.h"
#include "tests/model/audit/examining.h"

#include <random>

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(similar_passwords)

/// The first is for amazon.com, and the second for ebay.com.
std::size_t similar_of(const std::string& one, const std::string& other) {
    return tally_of(findings_of("a,amazon.com,ann," + one + "\nb,www.ebay.com,ann," + other + "\n"))
        .with(Problem::similar);
}

using Pairs = std::vector<std::pair<std::string, std::string>>;

BOOST_AUTO_TEST_CASE(a_shared_core_one_edit_or_a_part_is_similar) {
    const std::string key = std::string(130, 'k') + "#7q";
    for (const auto& [one, other] :
         Pairs{{"Rex2019!", "rex2020"},
               {"max_1987", "MAX2003?"},
               {"Luna12", "#99luna!"},
               {"P@ssw0rd1", "password22"},
               {"$ecret77", "Secret!!"},
               {"Pr1nc3$$", "princess2020"},
               {"Ye11ow#5", "yellow"},
               {"Zorp#2831%7&", "zorp!9974*3^"},
               {"Пароль12", "пароль!!!"},
               {"BlueFox-amazon", "bluefox-eBay!"},
               {"4m4z0nBlueFox", "ebayBlueFox1"},
               {"k7#qZp2x", "k7#qWp2x"},
               {"k7#qZp2x", "k7#qéZp2x"},
               {"123456789", "123456780"},
               {"Marzipan!Otter47", "myMarzipan!Otter47"},
               {"Marzipan!Otter47", "marzipan!otter47-for-all-of-my-work-things"},
               {"sunshine", "mysunshine"},
               {key, key + "work"},
               {key + "a-end", key + "b-end"},
               {"a" + key, "b" + key}}) {
        BOOST_TEST(similar_of(one, other) == 2U, one << " and " << other);
    }
}

BOOST_AUTO_TEST_CASE(less_than_that_is_not) {
    for (const auto& [one, other] : Pairs{{"monkey1", "monkey1"},
                                          {"cat12", "cat19!"},
                                          {"Rex2019!", "Max2019!"},
                                          {"Fall2019", "Fail2020"},
                                          {"k7#qZpx", "k7#qWpx"},
                                          {"k7#qZp2x", "k7#rWp2x"},
                                          {"amazon#1", "ebay#1"},
                                          {"sunshine", "kettle-sunshine-otter-plank"},
                                          {"sunshine1", "sunflower1"}}) {
        BOOST_TEST(similar_of(one, other) == 0U, one << " and " << other);
    }
}

BOOST_AUTO_TEST_CASE(random_passwords_and_passphrases_raise_none) {
    FairRandom random(seeded_random(13));
    Export read;
    for (const GeneratorOptions& options :
         std::vector<GeneratorOptions>{{.length = 12}, {.length = 20}, {.words = 4}}) {
        const auto generator = make_generator(standard_policy(12), options);
        for (int count = 0; count < 2000; ++count) {
            read.entries.push_back({.password = generator->generate(random)});
        }
    }
    BOOST_TEST(tally_of(examine(read, {}, nullptr)).with(Problem::similar) == 0U);
}

bool one_edit_apart(const std::u32string& one, const std::u32string& other) {
    const auto [here, there] = std::ranges::mismatch(one, other);
    const std::u32string_view rest(here, one.end());
    const std::u32string_view other_rest(there, other.end());
    const auto tail = [](std::u32string_view text) { return text.substr(text.empty() ? 0 : 1); };
    return tail(rest) == tail(other_rest) || rest == tail(other_rest) || tail(rest) == other_rest;
}

/// These have no letters, and so no cores.
BOOST_AUTO_TEST_CASE(edits_and_parts_agree_with_comparing_every_pair) {
    std::mt19937 random(13);
    std::size_t found = 0;
    for (int round = 0; round < 100; ++round) {
        std::vector<ComparedPassword> passwords(60);
        for (ComparedPassword& password : passwords) {
            password.text.resize(7 + random() % 4);
            std::ranges::generate(password.text, [&] { return random() % 2 == 0 ? U'%' : U'&'; });
        }
        const auto matches = find_similar(passwords);
        for (std::size_t place = 0; place < passwords.size(); ++place) {
            const std::u32string& text = passwords[place].text;
            const auto is_near = [&](const ComparedPassword& other) {
                const bool nested = text.find(other.text) != std::u32string::npos ||
                                    other.text.find(text) != std::u32string::npos;
                return text.size() >= 8 && other.text.size() >= 8 && text != other.text &&
                       (nested || one_edit_apart(text, other.text));
            };
            BOOST_REQUIRE(matches[place].has_value() == std::ranges::any_of(passwords, is_near));
            BOOST_REQUIRE(!matches[place] || is_near(passwords[*matches[place]]));
            found += matches[place] ? 1 : 0;
        }
    }
    BOOST_TEST(found > 1000U);
    BOOST_TEST(found < 4000U);
}

BOOST_AUTO_TEST_SUITE_END()
