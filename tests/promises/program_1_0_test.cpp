// A program as its author wrote it for release 1.0. Never edit it to follow a change.

#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/game/game.h"
#include "model/game/saving/saved_values.h"
#include "model/password/breaches/breach_list.h"
#include "model/password/checklist.h"
#include "model/password/generation/generator.h"
#include "model/password/generation/spaces/string_space.h"
#include "model/password/policy/rules_language.h"
#include "model/password/saving/password_settings.h"
#include "model/pig_latin/editing/file_job.h"
#include "model/pig_latin/translation.h"
#include "model/storage/file_store.h"
#include "model/text/line_reader.h"
#include "model/text/unicode.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <thread>

BOOST_AUTO_TEST_SUITE(program_1_0)

using namespace parlor;

namespace {

// The program's own classes, which a new pure virtual function would make abstract.

struct OwnStore final : Store {
    Settings read() override { return settings; }
    Settings update(Change change) override {
        Settings before = settings;
        change(settings);
        return before;
    }
    Claim claim(const std::string& name) override { return std::make_shared<std::string>(name); }

    Settings settings;
};

struct OwnGenerator final : Generator {
    std::string generate(FairRandom& /*random*/) const override { return {}; }
    [[nodiscard]] Entropy entropy() const override { return {}; }
};
static_assert(!std::is_abstract_v<OwnGenerator>);

struct OwnSpace final : StringSpace {
    Ways count(std::size_t /*length*/) override { return 1; }
    void draw(std::size_t /*length*/, FairRandom& /*random*/,
              std::u32string& /*text*/) const override {}
};
static_assert(!std::is_abstract_v<OwnSpace>);

} // namespace

BOOST_AUTO_TEST_CASE(it_plays_a_round_and_finds_the_champion) {
    using namespace std::chrono;
    OwnStore store;
    Game game(store, {[](Range) { return 437; }, [] { return 2024y / May / 1; }});
    game.start();
    BOOST_TEST((game.submit("500").verdict == Verdict::too_high));
    BOOST_TEST((game.round().value().still_possible() == Range{0, 499}));
    BOOST_TEST((game.submit("437").verdict == Verdict::correct));

    ScoreBook book(store);
    book.rename(game.entry().value(), "Zoë");
    BOOST_TEST(
        (book.scores(Difficulty::classic).top_ten.at(0) == Score{2, 2024y / May / 1, "Zoë"}));
}

BOOST_AUTO_TEST_CASE(it_translates_there_and_back) {
    using namespace pig_latin;
    const Translation there("The queen eats.", Direction::to_pig_latin, {Suffix::yay, true, true});
    BOOST_TEST(there.result() == "E-thay een-quay eats-yay.");
    BOOST_TEST(Translation("Ellohay, orldway!", Direction::to_english, {}).result() ==
               "Hello, world!");
}

BOOST_AUTO_TEST_CASE(it_translates_a_file_in_the_background) {
    using namespace pig_latin;
    const test::ScratchFolder folder;
    save_atomically(folder / "in.txt", "caf\xE9 pig\r\n");
    const FileJob job(folder / "in.txt", folder / "out.txt", Direction::to_pig_latin, {});
    while (job.progress().state == FileJob::State::running) {
        std::this_thread::yield();
    }
    BOOST_TEST((job.progress().state == FileJob::State::saved));
    BOOST_TEST(job.progress().notice.find("Windows-1252") != std::string::npos);

    TextReader text{InputFile(folder / "out.txt")};
    BOOST_TEST(LineReader(text, 100).read().value_or("") == "afécay igpay");
    BOOST_CHECK_THROW(InputFile(folder / "missing.txt"), FileError);
}

BOOST_AUTO_TEST_CASE(it_generates_and_checks_passwords) {
    const Policy policy = read_rules("minlength: 24; required: digit; allowed: lower");
    const Checklist checklist(policy);
    FairRandom random(system_random);
    const std::string password = make_generator(policy, {})->generate(random);
    BOOST_TEST(password.size() == 24U);
    BOOST_TEST(checklist.failures(checklist.check(to_code_points(password), {})).empty());

    const CheckResult result = checklist.check(U"password", {});
    BOOST_TEST(result.strength.word == "Very weak");
    BOOST_TEST(result.marks.size() == checklist.criteria().size());
    BOOST_TEST(checklist.criteria().at(0).label.find("24") != std::string::npos);
    BOOST_TEST(rule_name(checklist.failures(result).at(0)) == "min-length");
    BOOST_CHECK_THROW((void)read_rules("minlength: many"), PasswordError);
}

BOOST_AUTO_TEST_CASE(it_looks_a_password_up_in_a_breach_file) {
    const test::ScratchFolder folder;
    save_atomically(folder / "hashes.txt", sha1_hex("password") + ":12\r\n");
    BreachList breaches(folder / "hashes.txt");
    BOOST_TEST(breaches.times_seen("password") == 12U);
    BOOST_TEST(breaches.times_seen("another") == 0U);
}

BOOST_AUTO_TEST_CASE(it_keeps_a_policy_in_a_settings_file) {
    const test::ScratchFolder folder;
    const auto report = [](const StoreTrouble& trouble) { BOOST_ERROR(trouble.file); };
    const NamedPolicy bank{"Bank", "minlength: 8;", "€"};
    FileStore writer(folder / "own.ini", report, is_sound_game_value);
    PasswordSettings(writer).save_policy(bank);
    FileStore reader(folder / "own.ini", report, is_sound_game_value);
    BOOST_TEST((PasswordSettings(reader).policies() == std::vector{bank}));
}

BOOST_AUTO_TEST_SUITE_END()
