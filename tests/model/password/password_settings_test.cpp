#include "model/password/saving/password_settings.h"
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
         {GeneratorOptions{{}, "$\"é", true, 5, "", PasswordKind::passphrase}, GeneratorOptions{30},
          GeneratorOptions{}}) {
        settings.set_options_of_kind(options);
        BOOST_CHECK(settings.options_of(options.kind) == options);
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

BOOST_AUTO_TEST_CASE(every_saved_text_has_a_limit) {
    PasswordSettings settings(store);
    using Save = std::function<void(const std::string&)>;
    const std::vector<std::pair<std::size_t, Save>> texts{
        {80, [&](const auto& text) { settings.set_policy_in_use(text); }},
        {32'767, [&](const auto& text) { settings.set_breach_path(text); }},
        {32'767, [&](const auto& text) { settings.set_site_rules_path(text); }},
        {1'024, [&](const auto& text) { settings.set_options_of_kind({.excluded = text}); }},
        {1'024, [&](const auto& text) { settings.set_options_of_kind({.separator = text}); }},
        {1'024, [&](const auto& text) {
             settings.save_policy({"Bank", "minlength: 8", text});
         }}};
    for (const auto& entry : texts) {
        const std::string longest = "é" + std::string(entry.first - 1, 'x');
        entry.second(longest);
        const Settings before = store.read();
        BOOST_TEST(mentions(refusal_of([&] { entry.second(longest + "x"); }), "over the limit"));
        BOOST_CHECK(store.read() == before);
    }
}

/// Release 1.0 had no such limits.
BOOST_AUTO_TEST_CASE(what_was_saved_past_a_limit_opens_and_can_be_edited) {
    const std::string many(5'000, 'x');
    store.update([many](Settings& all) {
        all.set_text("password/generator/excluded", many);
        all.set_text("password/policies/1/forbidden", many);
        for (int number = 1; number <= 4'000; ++number) {
            const std::string group = "password/policies/" + std::to_string(number);
            all.set_text(group + "/name", "site" + std::to_string(number));
            all.set_text(group + "/rules", "minlength: 8");
        }
    });
    PasswordSettings settings(store);
    settings.set_options_of_kind({.length = 30, .excluded = many});
    settings.replace_policy("site1", {"Bank", "minlength: 9", many});
    BOOST_TEST(settings.policies().size() == 4'000U);
    BOOST_CHECK((settings.policies().front() == NamedPolicy{"Bank", "minlength: 9", many}));
    BOOST_TEST(mentions(refusal_of([&] {
                            settings.save_policy({"One more", "minlength: 8"});
                        }),
                        "The limit is 1,000 saved policies"));
}

BOOST_AUTO_TEST_CASE(a_path_that_is_not_utf8_is_saved_as_text_and_comes_back_whole) {
    PasswordSettings settings(store);
    settings.set_breach_path("/caf\xE9");
    settings.set_site_rules_path("/\xFF/é");
    BOOST_TEST(store.read().text("password/breach_file").value() == "bytes:2F636166E9");
    BOOST_TEST(settings.breach_path() == "/caf\xE9");
    BOOST_TEST(settings.site_rules_path() == "/\xFF/é");
}

BOOST_AUTO_TEST_SUITE_END()
