#include "controller/shell/language_choice.h"
#include "controller/shell/placement.h"
#include "model/password/saving/password_settings.h"
#include "model/pig_latin/editing/options.h"
#include "tests/controller/audit/fake_audit.h"
#include "tests/model/storage/store_fixture.h"
#include "tests/support/process.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::test;
using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(file_store, StoreFixture)

BOOST_AUTO_TEST_CASE(a_name_comes_back_exactly) {
    file = folder / "Zoë's földer/parlor.ini";
    for (const std::string name : {"Zoë & \"$HOME\" 😀", "%PATH% \\n ${x}", "\"quoted\"", "a=b;#"}) {
        FileStore store = open();
        ScoreBook(store).reset(classic_mode);
        Game game(store, world());
        win_in(game, 3);
        ScoreBook(store).rename(*game.entry(), name);
        BOOST_TEST(saved_scores().top_ten.at(0).name == name);
    }
    BOOST_TEST(read_bytes(file).starts_with("format=1"));
    BOOST_TEST(reports.empty());
}

BOOST_AUTO_TEST_CASE(reading_creates_nothing) {
    BOOST_TEST(open().read().all().empty());
    BOOST_TEST(std::filesystem::is_empty(folder.path()));
}

/// The second copy started before the first had won, and must not write its stale view back.
BOOST_AUTO_TEST_CASE(of_two_copies_the_better_score_survives) {
    FileStore first = open();
    FileStore second = open();
    Game better(first, world());
    Game worse(second, world());
    win_in(better, 3);
    win_in(worse, 8);
    BOOST_TEST(saved_scores().top_ten.at(0).attempts == 3);
    BOOST_TEST(worse.entry()->place == 1U);
}

BOOST_AUTO_TEST_CASE(what_a_later_version_wrote_is_kept) {
    write_bytes(file, "format=7\n[Future]\nNewKey=$x \\\\ y\n[scores/classic]\nmedals=3\n");
    FileStore store = open();
    ScoreBook(store).reset(classic_mode);
    for (const char* kept : {"format=7", "[Future]", "NewKey=$x \\\\ y", "medals=3"}) {
        BOOST_CHECK_MESSAGE(read_bytes(file).find(kept) != std::string::npos, kept);
    }
    BOOST_TEST(reports.empty());
}

BOOST_AUTO_TEST_CASE(a_round_of_a_later_version_is_kept_and_passed_over) {
    for (const std::string round :
         {"custom 7 ordinary 2026-03-14 unhinted 5", "classic 7 timed 2026-03-14 unhinted 5",
          "classic 7 ordinary 2026-03-14 unhinted 5 seconds:12"}) {
        write_bytes(file, "format=1\n[rounds]\nslot1=" + round + "\n");
        FileStore store = open();
        Game game(store, world());
        BOOST_TEST(!game.is_playing());
        win_in(game, 3);
        BOOST_TEST(open().read().text("rounds/slot1").value_or("") == round);
    }
    BOOST_TEST(reports.empty());
}

/// Scores have to be written somewhere, so there the later version's are copied first.
BOOST_AUTO_TEST_CASE(no_value_in_a_later_format_is_damage) {
    write_bytes(file, "format=2\n[game]\ndaily_result=new\n[scores/classic]\nchampion=new\n");
    FileStore store = open();
    Game game(store, world());
    game.set_muted(true);
    BOOST_TEST(reports.empty());
    win_in(game, 3);
    BOOST_TEST(open().read().text("game/daily_result").value_or("") == "new");
    BOOST_TEST(saved_scores().top_ten.at(0).attempts == 3);
    BOOST_TEST(read_bytes(folder / "parlor/parlor.ini.newer-1").find("champion=new") !=
               std::string::npos);
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].starts_with("A newer Parlor"));
}

BOOST_AUTO_TEST_CASE(a_change_that_would_pass_the_limit_is_dropped_and_later_ones_are_saved) {
    FileStore store = open();
    store.update([](Settings& settings) {
        settings.set_text("endless", std::string(FileStore::largest_file, 'x'));
    });
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].find("limit of 64 MB") != std::string::npos);
    Game game(store, world());
    win_in(game, 3);
    BOOST_TEST(saved_scores().top_ten.size() == 1U);
    BOOST_TEST(reports.size() == 1U);
}

/// Release 1.0 would save such a list, and then refuse the file.
BOOST_AUTO_TEST_CASE(seventeen_megabytes_of_kept_words_do_not_hide_the_champion) {
    const std::string word(std::size_t{17} << 20, 'x');
    write_bytes(file, "[scores/classic]\nchampion=4 - Ada\n[translator]\nkept_words=" + word);
    BOOST_TEST(saved_scores().top_ten.at(0).name == "Ada");
    BOOST_TEST(reports.empty());
}

BOOST_AUTO_TEST_CASE(kept_words_have_a_limit_that_spares_a_list_already_saved) {
    const auto list_of = [](std::size_t characters) {
        pig_latin::KeptWords words;
        words.add("é, " + std::string(characters - 2, 'x'));
        return words;
    };
    BOOST_TEST(may_save(list_of(100'000), {}));
    BOOST_TEST(!may_save(list_of(100'001), {}));
    BOOST_TEST(may_save(list_of(150'000), list_of(200'000)));
    BOOST_TEST(!may_save(list_of(200'001), list_of(200'000)));
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_set_aside_and_what_is_readable_is_kept) {
    const std::string damaged = "[scores/classic]\nchampion=4 - Ada\n\xFF\x00\x01 garbage\n"
                                "place02=oops\nplayed=9\n[scores/ea\nplace03=1 - Stray\n"s;
    write_bytes(file, damaged);
    const Scores scores = saved_scores();
    BOOST_CHECK((scores.top_ten == std::vector<Score>{{4, std::nullopt, "Ada"}}));
    BOOST_TEST(scores.played == 9);
    BOOST_TEST(read_bytes(folder / "parlor/parlor.ini.damaged-1") == damaged);
    BOOST_CHECK(saved_scores() == scores);
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].find("parlor.ini.damaged-1") != std::string::npos);

    write_bytes(file, "more damage");
    BOOST_TEST(saved_scores().top_ten.empty());
    BOOST_TEST(read_bytes(folder / "parlor/parlor.ini.damaged-1") == damaged);
    BOOST_TEST(read_bytes(folder / "parlor/parlor.ini.damaged-2") == "more damage");
}

/// Every later version must pass this test with the fixture unchanged.
BOOST_AUTO_TEST_CASE(a_file_of_format_1_opens_whole) {
    write_bytes(file, read_bytes(suite_argument(1)));
    FileStore store = open();
    const Game game(store, world());
    const auto march = std::chrono::year(2026) / 3;
    const std::string name = "Zoë & \"$HOME\" 😀";
    BOOST_CHECK((saved_scores() == Scores{{{4, march / 1, name}, {7, march / 2, "Anonymous"}},
                                          5,
                                          1,
                                          3,
                                          {{4, 1}, {6, 2}, {7, 1}}}));
    BOOST_TEST(ScoreBook(store).last_name() == name);
    BOOST_CHECK((game.daily_result() == DailyResult{march / 13, 6, true, false}));
    BOOST_TEST((game.is_muted() && game.has_free_mistakes()));
    BOOST_CHECK(game.difficulty() == Difficulty::hard);
    BOOST_REQUIRE(game.is_playing());
    BOOST_CHECK((game.round()->still_possible() == Range{2501, 4999}));
    BOOST_TEST((game.round()->attempts_used() == 4 && game.round()->is_hinted()));

    const pig_latin::Options translator = pig_latin::read_options(store.read());
    BOOST_CHECK(translator.dialect.suffix == pig_latin::Suffix::yay);
    BOOST_TEST(
        (translator.as_you_type && translator.dialect.hyphenated && translator.dialect.qu_as_one));
    BOOST_TEST(translator.dialect.kept.words().size() == 2U);

    const PasswordSettings passwords(store);
    BOOST_TEST((passwords.standard_minimum() == 16 && passwords.hidden()));
    BOOST_TEST(passwords.breach_path() == "/data/pwned.txt");
    BOOST_TEST(passwords.site_rules_path() == "C:\\Users\\Zoë\\password-rules.json");
    const NamedPolicy policy = passwords.policies().at(0);
    BOOST_TEST((policy.name == passwords.policy_in_use() && policy.forbidden == "&"));
    BOOST_TEST(policy.rules == "minlength: 8; maxlength: 20; required: digit;");
    const GeneratorOptions generator = passwords.generator_options();
    BOOST_TEST((generator.length == 18 && generator.words == 5 && generator.no_lookalikes));
    BOOST_TEST((generator.excluded == "<>" && generator.separator == " "));

    BOOST_CHECK((saved_placement(store, "game").value().bounds == Area{40, 60, 760, 420}));
    BOOST_TEST(reports.empty());
}

/// So must this, which has the keys that release 1.1 added.
BOOST_AUTO_TEST_CASE(a_file_of_release_1_1_opens_whole) {
    using enum GuessGrade;
    write_bytes(file, read_bytes(suite_argument(2)));
    FileStore store = open();
    const Game game(store, world());
    const ScoreBook book(store);
    const auto march = std::chrono::year(2026) / 3;
    BOOST_CHECK(game.mode().game == GameKind::bulls);
    BOOST_REQUIRE(game.is_playing());
    BOOST_TEST((game.round()->secret() == 481 && game.round()->attempts_used() == 2));
    BOOST_TEST(game.round()->crossed_off().to_string() == "0010000100");
    BOOST_CHECK((book.scores({GameKind::lie, Difficulty::easy}) ==
                 Scores{{{7, march / 2, "Ada"}}, 2, 0, 1, {{7, 1}}, 95}));
    BOOST_TEST(saved_scores().best_accuracy.value() == 88);
    BOOST_CHECK((book.daily(GameKind::lie) == DailyRecord{GameKind::lie,
                                                          DailyResult{march / 14, 4, true, false},
                                                          {best, best, good, best},
                                                          {march / 14, 2, 2},
                                                          std::nullopt,
                                                          march / 14}));
    BOOST_CHECK((book.daily(GameKind::classic).grades ==
                 std::vector{best, good, poor, wasted, best, best}));
    BOOST_CHECK((book.daily(GameKind::classic).streak == DailyStreak{march / 13, 3, 5}));

    BOOST_TEST(pig_latin::read_options(store.read()).zoom == 150);

    const PasswordSettings passwords(store);
    BOOST_CHECK(passwords.kind_in_use() == PasswordKind::pin);
    const GeneratorOptions pin = passwords.options_of(PasswordKind::pin);
    BOOST_TEST((pin.length == 8 && pin.excluded == "0"));
    const GeneratorOptions easy = passwords.options_of(PasswordKind::easy);
    BOOST_TEST((easy.length == 20 && easy.separator == " "));
    BOOST_CHECK((passwords.policies().at(0).company ==
                 CompanyRules{3, {"acme", "winter"}, PasswordVerdict::fair}));

    BOOST_CHECK((saved_placement(store, "audit").value().bounds == Area{20, 30, 900, 600}));
    BOOST_TEST(reports.empty());
}

/// And this, with the language, a finished daily, a round of each game and the audit's marks.
BOOST_AUTO_TEST_CASE(a_file_of_release_1_2_opens_whole) {
    write_bytes(file, read_bytes(suite_argument(3)));
    FileStore store = open();
    BOOST_TEST(saved_language(store.read()) == "ru");
    const Round daily = ScoreBook(store).daily(GameKind::classic).round.value();
    BOOST_TEST((daily.is_over() && daily.secret() == 8 && daily.attempts_used() == 1));
    Game game(store, world());
    for (const auto& [kind, hidden] :
         {std::pair(GameKind::bulls, 6140), {GameKind::lie, 68}, {GameKind::classic, 367}}) {
        game.set_game(kind);
        BOOST_TEST((game.is_playing() && game.round()->secret() == hidden), hidden);
    }
    BOOST_TEST(reports.empty());

    FakeAudit audit;
    audit.store.update([saved = store.read()](Settings& settings) { settings = saved; });
    write_bytes(audit.file, "name,url,username,password\nShop,https://shop.example/,ann,dragon1\n"
                            "Forum,https://forum.example/,ann,letmein2\n");
    const std::chrono::sys_seconds exported(std::chrono::seconds(1'772'366'400));
    last_write_time(audit.file, std::chrono::file_clock::from_sys(exported));
    audit.restart();
    audit.open_export();
    BOOST_TEST(audit.shown.progress == "1 of 1 done");
}

BOOST_AUTO_TEST_SUITE_END()
