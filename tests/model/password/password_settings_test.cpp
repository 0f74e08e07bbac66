#include "model/password/password_settings.h"
#include "model/storage/memory_store.h"
#include "tests/model/password/helpers.h"

using namespace parlor;
using namespace parlor::test;

struct WithStore {
    MemoryStore store;
};

BOOST_FIXTURE_TEST_SUITE(password_settings, WithStore)

/// A damaged value is as good as none.
BOOST_AUTO_TEST_CASE(the_minimum_is_twelve_until_a_sound_one_is_saved) {
    PasswordSettings settings(store);
    BOOST_TEST(settings.standard_minimum() == 12);
    settings.set_standard_minimum(4);
    BOOST_TEST(settings.standard_minimum() == 4);
    for (const std::string damaged : {"3", "1025", "x", ""}) {
        store.update([damaged](Settings& all) { all.set_text("password/minimum", damaged); });
        BOOST_TEST(settings.standard_minimum() == 12);
    }
}

/// An empty separator is not the same as none chosen.
BOOST_AUTO_TEST_CASE(generator_options_come_back) {
    PasswordSettings settings(store);
    for (const GeneratorOptions& options :
         {GeneratorOptions{30, "$\"é", true, 5, ""}, GeneratorOptions{}}) {
        settings.set_generator_options(options);
        BOOST_CHECK(settings.generator_options() == options);
    }
}

/// Two copies save and remove at random, and the store always holds what a plain map would.
BOOST_AUTO_TEST_CASE(saved_policies_behave_as_a_map_by_name) {
    std::array copies{PasswordSettings(store), PasswordSettings(store)};
    const std::array<std::string, 5> names{"a/b", "bank", "r&d \"$home\"", "zoë", "😀"};
    std::map<std::string, NamedPolicy> expected;
    FairRandom random(seeded_random(1));
    for (int step = 1; step <= 300; ++step) {
        const std::string& name = names.at(random.below(names.size()));
        if (random.below(3) == 0) {
            copies.at(random.below(2)).remove_policy(name);
            expected.erase(name);
        } else {
            expected[name] = {name, "minlength: " + std::to_string(step), "é;"};
            copies.at(random.below(2)).save_policy(expected[name]);
        }
        BOOST_REQUIRE(std::ranges::equal(copies[0].policies(), expected, {}, {},
                                         [](const auto& entry) { return entry.second; }));
    }
}

/// Nothing is saved that could not be used.
BOOST_AUTO_TEST_CASE(a_bad_policy_is_not_saved) {
    PasswordSettings settings(store);
    const auto refusal = [&](const NamedPolicy& policy) {
        return refusal_of([&] { settings.save_policy(policy); });
    };
    BOOST_TEST(mentions(refusal({" ", "minlength: 8"}), "Give the policy a name"));
    BOOST_TEST(mentions(refusal({"Standard", "minlength: 8"}), "built-in"));
    BOOST_TEST(mentions(refusal({std::string(81, 'n'), "minlength: 8"}), "80 characters"));
    BOOST_TEST(mentions(refusal({"Bank", "minlength"}), "position 10"));
    BOOST_TEST(mentions(refusal({"Bank", "required: [#]", "#"}), "[#] is required"));
    BOOST_TEST(settings.policies().empty());
}

BOOST_AUTO_TEST_SUITE_END()
