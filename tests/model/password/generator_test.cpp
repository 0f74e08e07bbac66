#include "model/password/checklist.h"
#include "model/password/generation/crude_words.h"
#include "model/password/generation/generator.h"
#include "model/password/generation/spaces/mixed_space.h"
#include "model/password/policy/rules_language.h"
#include "model/password/strength/word_lists.h"
#include "model/text/unicode.h"
#include "tests/model/password/helpers.h"
#include "tests/model/password/rules_oracle.h"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <sstream>

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(generating)

std::string times(int count, const std::string& text) {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all += text;
    }
    return all;
}

std::string each_required(const std::string& characters) {
    std::string rules;
    for (const char character : characters) {
        rules += fmt::format("required: [{}];", character);
    }
    return rules;
}

std::string one_password(const Policy& policy, const GeneratorOptions& options = {}) {
    FairRandom random(seeded_random(7));
    return make_generator(policy, options)->generate(random);
}

double bits_of(const std::string& rules, const GeneratorOptions& options = {}) {
    return make_generator(read_rules(rules), options)->entropy().bits;
}

/// By trying every string.
std::set<std::string> all_valid(const std::string& rules, const std::string& alphabet,
                                std::size_t length) {
    std::vector<std::string> strings{""};
    for (std::size_t place = 0; place < length; ++place) {
        std::vector<std::string> longer;
        for (const std::string& start : strings) {
            for (const char next : alphabet) {
                longer.push_back(start + next);
            }
        }
        strings = std::move(longer);
    }
    const RulesOracle oracle(rules);
    std::erase_if(strings, [&](const std::string& text) { return !oracle.accepts(text); });
    return {strings.begin(), strings.end()};
}

/// Pearson's chi-squared test, at five standard deviations.
template <typename Key>
bool looks_even(const std::map<Key, int>& seen, std::size_t kinds, int draws) {
    const double expected = draws / static_cast<double>(kinds);
    double chi_squared = expected * static_cast<double>(kinds - seen.size());
    for (const auto& entry : seen) {
        chi_squared += std::pow(entry.second - expected, 2) / expected;
    }
    const auto freedom = static_cast<double>(kinds - 1);
    return seen.size() <= kinds && chi_squared < freedom + 5 * std::sqrt(2 * freedom) + 5;
}

/// The bytes that would favour low numbers are thrown away, so all 256 spread perfectly.
BOOST_AUTO_TEST_CASE(choices_have_no_modulo_bias) {
    FairRandom counting([](std::span<std::uint8_t> bytes) {
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            bytes[index] = static_cast<std::uint8_t>(index);
        }
    });
    const std::string alphabet = CharacterSet::visible().characters();
    std::u32string text(94 * 20, U' ');
    counting.fill(text, alphabet);
    for (const char character : alphabet) {
        BOOST_TEST(std::ranges::count(text, static_cast<char32_t>(character)) == 20);
    }
}

/// With this bound, modulo bias would make the low numbers twice as likely.
BOOST_AUTO_TEST_CASE(the_system_generator_is_even) {
    FairRandom random(system_random);
    std::map<std::size_t, int> seen;
    for (int draw = 0; draw < 300'000; ++draw) {
        ++seen[random.below(40'000) / 10];
    }
    BOOST_TEST(looks_even(seen, 4000, 300'000));
}

/// The figures come from inclusion and exclusion over the four classes.
BOOST_AUTO_TEST_CASE(standard_entropy_is_exact) {
    for (const auto& [length, bits] : std::map<int, double>{
             {4, 22.31}, {8, 51.32}, {12, 78.14}, {16, 104.59}, {1024, 6711.90}}) {
        const Entropy entropy = make_generator(standard_policy(4), {.length = length})->entropy();
        BOOST_TEST(std::abs(entropy.bits - bits) < 0.005);
        BOOST_TEST(entropy.exact);
    }
    MixedSpace space(CharacterSet::visible(), standard_policy(4).required);
    BOOST_TEST(std::llround(space.count(4)) == 5'191'680);
}

/// At length 4, each of the 24 orders of the classes is as likely as another, and so is each
/// character of a class.
BOOST_AUTO_TEST_CASE(no_class_is_tied_to_a_position) {
    const auto generator = make_generator(standard_policy(4), {.length = 4});
    FairRandom random(seeded_random(2));
    std::map<std::string, int> orders;
    std::map<char, int> symbols;
    constexpr int draws = 24'000;
    for (int draw = 0; draw < draws; ++draw) {
        std::string order = generator->generate(random);
        for (char& one : order) {
            if (std::ispunct(one) != 0) {
                ++symbols[one];
            }
            one = std::isupper(one) != 0   ? 'A'
                  : std::islower(one) != 0 ? 'a'
                  : std::isdigit(one) != 0 ? '0'
                                           : '!';
        }
        ++orders[order];
    }
    BOOST_TEST(looks_even(orders, 24, draws));
    BOOST_TEST(looks_even(symbols, 32, draws));
}

/// Each way of drawing is here: blindly, by parts, with overlapping sets and under run limits.
BOOST_AUTO_TEST_CASE(every_valid_password_is_equally_likely) {
    struct Case {
        std::string rules;
        std::string alphabet;
        std::size_t length;
    };
    for (const Case& one : std::vector<Case>{
             {"required: [a]; required: [12]; allowed: [xy]", "a12xy", 3},
             {times(3, "required: [a];") + "required: [1]; allowed: [uvwxyz]", "a1uvwxyz", 5},
             {times(3, "required: [ab];") + times(3, "required: [bc];") + "allowed: [stuvwxyz]",
              "abcstuvwxyz", 4},
             {"allowed: [abcd]; max-consecutive: 1", "abcd", 8},
             {times(3, "required: [b];") + times(2, "required: [c];") +
                  "allowed: [ad12]; max-consecutive: 2",
              "abcd12", 6}}) {
        BOOST_TEST_INFO_SCOPE(one.rules);
        const auto valid = all_valid(one.rules, one.alphabet, one.length);
        const auto generator =
            make_generator(read_rules(one.rules), {.length = static_cast<int>(one.length)});
        FairRandom random(seeded_random(3));
        std::map<std::string, int> seen;
        const int draws = 200 * static_cast<int>(valid.size());
        for (int draw = 0; draw < draws; ++draw) {
            ++seen[generator->generate(random)];
        }
        BOOST_TEST(seen.size() == valid.size());
        BOOST_TEST(std::ranges::all_of(seen, [&](auto& it) { return valid.contains(it.first); }));
        BOOST_TEST(looks_even(seen, valid.size(), draws));
    }
}

/// For random small policies, the count is what trying every string gives; none is a refusal.
BOOST_AUTO_TEST_CASE(counts_agree_with_trying_every_string) {
    FairRandom random(seeded_random(4));
    const std::string alphabet = "9:abc";
    int possible = 0;
    for (int round = 0; round < 250; ++round) {
        std::string rules = "allowed: [" + alphabet + "];";
        for (std::size_t left = random.below(4); left > 0; --left) {
            const std::string set{alphabet[random.below(5)], alphabet[random.below(5)]};
            rules += times(1 + static_cast<int>(random.below(2)), "required: [" + set + "];");
        }
        for (const char* limit : {"max-repeating", "max-sequential"}) {
            const std::size_t most = random.below(4);
            rules += most == 0 ? "" : fmt::format("{}: {};", limit, most);
        }
        const std::size_t length = 1 + random.below(5);
        rules += fmt::format("minlength: {0}; maxlength: {0}", length);
        BOOST_TEST_INFO_SCOPE(rules);
        const auto valid = all_valid(rules, alphabet, length);
        if (valid.empty()) {
            BOOST_TEST(
                mentions(refusal_of([&] { return bits_of(rules); }), "No password can meet"));
        } else {
            BOOST_TEST(std::abs(bits_of(rules) - std::log2(valid.size())) < 1e-9);
            BOOST_TEST(valid.contains(one_password(read_rules(rules))));
            ++possible;
        }
    }
    BOOST_TEST(possible > 100);
    BOOST_TEST(possible < 240);
}

/// Retrying random strings would never finish any of these.
BOOST_AUTO_TEST_CASE(policies_that_few_strings_meet_still_generate) {
    const std::string classes =
        "required: upper; required: lower; required: digit; required: special;";
    for (const std::string& rules :
         {each_required("abcdefghijklmnopqrstuvwxyz0123456789") + "allowed: unicode; maxlength: 36",
          each_required("abcdefghijklmnopqrst") +
              "allowed: unicode; maxlength: 20; max-consecutive: 1",
          times(200, "required: digit;") + "allowed: unicode; maxlength: 200",
          times(10, classes) + "maxlength: 40; max-consecutive: 2", times(256, classes),
          classes + "minlength: 1024; max-consecutive: 1",
          times(3, classes) + "minlength: 1024; max-consecutive: 1",
          std::string("allowed: [xz]; minlength: 1024; max-repeating: 1"),
          std::string("allowed: digit; minlength: 1024; max-consecutive: 1")}) {
        BOOST_TEST(RulesOracle(rules).accepts(one_password(read_rules(rules))), rules);
    }
    BOOST_TEST(bits_of("allowed: [xz]; minlength: 1024; max-repeating: 1") == 1);
}

/// Too large to count, so it is measured. The orders of 20 letters in which no two neighbours in
/// the alphabet touch are Hertzsprung's problem, whose count has a recurrence.
BOOST_AUTO_TEST_CASE(measured_entropy_is_within_a_tenth_of_a_bit) {
    std::vector<double> orders{1, 1, 0, 0};
    for (std::size_t size = 4; size <= 20; ++size) {
        const auto n = static_cast<double>(size);
        orders.push_back((n + 1) * orders[size - 1] - (n - 2) * orders[size - 2] -
                         (n - 5) * orders[size - 3] + (n - 3) * orders[size - 4]);
    }
    const Policy policy = read_rules(each_required("abcdefghijklmnopqrst") + "max-sequential: 1");
    const Entropy entropy = make_generator(policy, {})->entropy();
    BOOST_TEST(!entropy.exact);
    BOOST_TEST(std::abs(entropy.bits - std::log2(orders[20])) < 0.1);
}

/// The nearest allowed length also respects what the requirements and run limits leave.
BOOST_AUTO_TEST_CASE(the_length_is_twenty_or_the_nearest_allowed) {
    for (const auto& [rules, length] : std::map<std::string, std::size_t>{
             {"minlength: 8", 20},
             {"maxlength: 12", 12},
             {"minlength: 30", 30},
             {times(25, "required: digit;"), 25},
             {times(15, "required: [a];") + "allowed: [x]; max-repeating: 1", 29},
             {"allowed: [a]; max-repeating: 3", 3}}) {
        BOOST_TEST(one_password(read_rules(rules)).size() == length);
    }
    BOOST_TEST(mentions(refusal_of([] { return bits_of("maxlength: 12", {.length = 13}); }),
                        "takes 1 to 12 characters"));
}

/// Each refusal says what is wrong.
BOOST_AUTO_TEST_CASE(impossible_policies_are_refused_with_the_reason) {
    for (const auto& entry : std::map<std::string, std::string>{
             {"minlength: 9; maxlength: 8", "the minimum length, 9, is above the maximum, 8"},
             {"minlength: 1025", "limit of 1,024"},
             {"maxlength: 0", "above the maximum"},
             {"max-consecutive: 0", "run limit of 0"},
             {"required: [é]", "no printable ASCII"},
             {"allowed: []", "no character is left"},
             {"required: upper; required: digit; maxlength: 1", "does not fit in 1 character"},
             {"allowed: [a]; max-repeating: 2; minlength: 3", "breaks a run limit"},
             {"required: [a]; required: [b]; max-sequential: 1", "breaks a run limit"}}) {
        const Policy policy = read_rules(entry.first);
        BOOST_TEST(mentions(refusal_of([&] { require_possible(policy); }), entry.second));
    }
}

/// Thirty sets chained by overlaps, which hardly any string meets.
BOOST_AUTO_TEST_CASE(rules_beyond_counting_are_refused_as_too_complex) {
    std::string rules = "maxlength: 20; allowed: unicode;";
    for (char first = '0'; first < '0' + 30; ++first) {
        rules += fmt::format("required: [{}{}];", first, static_cast<char>(first + 1));
    }
    BOOST_TEST(mentions(refusal_of([&] { return bits_of(rules); }), "too complex"));
}

/// A site may require a space, and then there is only checking.
BOOST_AUTO_TEST_CASE(a_requirement_is_never_dropped) {
    const Policy spaced = read_rules("required: [ ]; allowed: lower");
    BOOST_CHECK_NO_THROW(require_possible(spaced));
    BOOST_TEST(mentions(refusal_of([&] { return one_password(spaced); }), "[ ] is required"));
    BOOST_TEST(mentions(
        refusal_of([] { return one_password(standard_policy(12), {.excluded = "0123456789"}); }),
        "digit is required"));
}

/// What is left out leaves the count too.
BOOST_AUTO_TEST_CASE(excluded_characters_and_lookalikes_never_appear) {
    const GeneratorOptions options{.length = 1024, .excluded = "abc&", .no_lookalikes = true};
    const std::string password = one_password(standard_policy(4), options);
    BOOST_TEST(password.find_first_of("abc&0Oo1Il| ") == std::string::npos);
    BOOST_TEST(std::set<char>(password.begin(), password.end()).size() == 83U);
    BOOST_TEST(std::abs(bits_of("minlength: 1", options) - 1024 * std::log2(83)) < 1e-6);
}

/// With two characters left, one string in a hundred is a repeat. With one, all are.
BOOST_AUTO_TEST_CASE(nist_passwords_are_never_common) {
    const auto all_but = [](const char* kept) {
        return GeneratorOptions{
            .length = 15, .excluded = (CharacterSet::visible() - CharacterSet(kept)).characters()};
    };
    const auto generator = make_generator(nist_policy(), all_but("qm"));
    FairRandom random(seeded_random(5));
    for (int draw = 0; draw < 1000; ++draw) {
        BOOST_TEST_REQUIRE(!rate_strength(to_code_points(generator->generate(random))).common);
    }
    BOOST_TEST(mentions(refusal_of([&] { return one_password(nist_policy(), all_but("q")); }),
                        "common pattern"));
}

/// A word is worth 12.913 bits, and each is as likely as another.
BOOST_AUTO_TEST_CASE(passphrases_draw_evenly_from_the_long_list) {
    BOOST_TEST(eff_words().size() == 7776U);
    const auto generator =
        make_generator(read_rules("minlength: 1"), {.words = 4, .separator = " "});
    BOOST_TEST(std::abs(generator->entropy().bits - 4 * 12.9133) < 0.001);
    FairRandom random(seeded_random(6));
    std::map<std::string, int> seen;
    for (int draw = 0; draw < 25'000; ++draw) {
        std::istringstream words(generator->generate(random));
        for (std::string word; words >> word;) {
            ++seen[word];
        }
    }
    BOOST_TEST(looks_even(seen, 7776 - crude_words.size(), 100'000));
    BOOST_TEST(std::ranges::all_of(seen, [](auto& entry) { return is_eff_word(entry.first); }));
}

/// And only when it asks: the hyphens already are Standard's special character.
BOOST_AUTO_TEST_CASE(a_passphrase_gains_what_the_policy_asks) {
    const auto shape = [](const Policy& policy, const GeneratorOptions& options) {
        std::string kinds;
        for (const char one : one_password(policy, options)) {
            const char kind = std::isupper(one) != 0   ? 'A'
                              : std::islower(one) != 0 ? 'a'
                              : std::isdigit(one) != 0 ? '0'
                                                       : one;
            kinds.append(kind == 'a' && kinds.ends_with('a') ? 0 : 1, kind);
        }
        return kinds;
    };
    BOOST_TEST(shape(nist_policy(), {.words = 4}) == "a-a-a-a");
    BOOST_TEST(shape(standard_policy(12), {.words = 3}) == "Aa-a-a0");
    BOOST_TEST(shape(read_rules("required: [#]; allowed: lower, [_]"), {.words = 2}) == "a_a#");
    BOOST_TEST(shape(read_rules(times(2, "required: upper; required: digit;") + "allowed: lower"),
                     {.words = 3}) == "AaAa00");
}

/// Lengths, run limits and missing letters all narrow the words.
BOOST_AUTO_TEST_CASE(a_passphrase_meets_the_whole_policy) {
    FairRandom random(seeded_random(8));
    for (const std::string rules :
         {"required: upper; required: digit; required: special; allowed: lower; maxlength: 17",
          "minlength: 39; max-consecutive: 1", "required: upper; required: digit",
          "required: [aeiou]; required: [Q]; allowed: [rstln]"}) {
        const auto generator = make_generator(read_rules(rules), {.words = 4});
        const RulesOracle oracle(rules);
        for (int draw = 0; draw < 200; ++draw) {
            const std::string phrase = generator->generate(random);
            BOOST_TEST_REQUIRE(oracle.accepts(phrase), rules << ": " << phrase);
        }
    }
}

/// Nothing is cut short or left out to make it fit.
BOOST_AUTO_TEST_CASE(an_impossible_passphrase_is_refused) {
    const auto refusal = [](const char* rules, const GeneratorOptions& options) {
        return refusal_of([&] { return bits_of(rules, options); });
    };
    BOOST_TEST(mentions(refusal("maxlength: 12", {.words = 6}), "cannot fit in the maximum of 12"));
    BOOST_TEST(mentions(refusal("minlength: 40", {.words = 2}), "cannot reach the minimum of 40"));
    BOOST_TEST(mentions(refusal("allowed: digit", {.words = 2}), "no word can be spelt"));
    BOOST_TEST(mentions(refusal("allowed: lower", {.words = 2, .separator = " "}), "separator"));
    BOOST_TEST(mentions(refusal("allowed: unicode", {.words = 2, .separator = "\n"}), "line end"));
    BOOST_TEST(mentions(refusal("max-repeating: 1", {.words = 2, .separator = "--"}), "repeat"));
    BOOST_TEST(mentions(refusal("minlength: 1", {.words = 0}), "1 to 100 words"));
}

/// Each of its characters would be looked for among the excluded ones.
BOOST_AUTO_TEST_CASE(an_endless_separator_is_refused_at_once) {
    const GeneratorOptions options{.words = 2, .separator = std::string(100'000, '-')};
    BOOST_TEST(mentions(refusal_of([&] { return make_generator(nist_policy(), options); }),
                        "the separator is longer"));
}

BOOST_AUTO_TEST_SUITE_END()
