#include "controller/audit/controller.h"
#include "model/files/paths.h"
#include "model/password/breaches/breach_list.h"
#include "tests/support/fake_services.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

struct FakeAuditView final : View {
    void show(const State& state) override { shown = state; }
    void focus_search() override {}
    void focus_table() override {}
    bool open_in_browser(const std::string& page) override {
        opened.push_back(page);
        return true;
    }

    State shown;
    std::vector<std::string> opened;
};

struct FakeAudit : FakeServices, ScratchFolder {
    FakeAudit() {
        write_bytes(file, "name,url,username,password,folder\n"
                          "Shop,https://www.shop.example/cart,ann,monkey,Home\n"
                          "=Mail,https://mail.example,ann,monkey,Home\n"
                          "App,android://x@com.game.app/,ann,dragon12,\n"
                          "Bank,https://bank.example,ann,v7#Lq9!xTz2$wKe4,\n"
                          "Card,,,7391,\n"
                          "Empty,,ann,,\n");
        controller.show();
    }

    void finish_reading() {
        while (shown.page == Page::reading) {
            std::this_thread::yield();
            controller.check_progress();
        }
    }

    void open_export() {
        controller.open_files({file});
        finish_reading();
    }

    const std::filesystem::path file = *this / "export.csv";
    FakeAuditView view;
    const State& shown = view.shown;
    Controller controller{view, services, {}};
};

BOOST_FIXTURE_TEST_SUITE(audit_controller, FakeAudit)

bool says(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

BOOST_AUTO_TEST_CASE(an_export_is_summed_up_in_words_and_spoken_once) {
    BOOST_CHECK(shown.page == Page::welcome);
    BOOST_TEST(!shown.commands.allows(Command::save_report));
    open_export();
    BOOST_TEST(shown.headline == "3 of 5 accounts need a new password.");
    BOOST_TEST(shown.remarks == "Breaches were not checked, as there is no breach file. Set apart: "
                                "1 PIN. 1 row without a password was skipped.");
    BOOST_TEST(prompts.spoken == std::vector{shown.headline + " " + shown.remarks},
               boost::test_tools::per_element());
    BOOST_TEST(shown.chart.at(2).label == "2 reused");
    BOOST_TEST(shown.chart.at(2).percent == 40);
    BOOST_TEST(shown.cell(0, 2) == "reused 2 times, weak");
    BOOST_TEST(shown.reasons == "Reused: the same password opens mail.example (ann).\n"
                                "Weak: it is built on a common password.");
    BOOST_CHECK(store.read() == Settings{});
}

BOOST_AUTO_TEST_CASE(an_empty_list_of_breaches_does_not_pass_for_a_check) {
    open_export();
    controller.run(Command::show_breached);
    BOOST_TEST(shown.reasons.starts_with("Breaches were not checked."));
}

BOOST_AUTO_TEST_CASE(a_file_that_fails_or_is_cancelled_loses_nothing) {
    open_export();
    write_bytes(*this / "vault.kdbx", "\x03\xD9\xA2\x9A");
    controller.open_files({*this / "vault.kdbx"});
    finish_reading();
    BOOST_TEST(says(prompts.warning, "KeePass database"));

    std::string rows = "name,password\n";
    for (int row = 0; row < 100'000; ++row) {
        rows += "a,password" + std::to_string(row) + "\n";
    }
    write_bytes(*this / "long.csv", rows);
    controller.open_files({*this / "long.csv"});
    controller.escape();
    finish_reading();
    BOOST_TEST(shown.status == "Cancelled.");
    BOOST_TEST(shown.row_count == 5U);

    prompts.agrees = true;
    controller.offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 1);
    BOOST_TEST(exists(*this / "vault.kdbx"));
}

BOOST_AUTO_TEST_CASE(a_breach_file_is_searched_and_its_loss_is_said) {
    open_export();
    write_bytes(*this / "pwned.txt", sha1_hex("dragon12") + ":912\n");
    prompts.file_to_open = *this / "pwned.txt";
    controller.run(Command::breach_file);
    finish_reading();
    BOOST_TEST(shown.reasons.starts_with("Breached: this password was seen 912 times"));
    BOOST_TEST(!says(shown.remarks, "not checked"));

    remove(*this / "pwned.txt");
    open_export();
    BOOST_TEST(says(prompts.warning, "pwned.txt"));
    BOOST_TEST(shown.remarks.starts_with("Breaches were not checked, as the breach file failed."));
}

BOOST_AUTO_TEST_CASE(a_new_password_meets_the_sites_rules_and_stays_the_same) {
    write_bytes(*this / "rules.json",
                R"({"shop.example": {"password-rules": "maxlength: 9; allowed: digit;"}})");
    PasswordSettings(store).set_site_rules_path(path_to_utf8(*this / "rules.json"));
    open_export();
    controller.run(Command::copy_new_password);
    const std::string first = clipboard.text;
    BOOST_TEST(clipboard.secret);
    BOOST_TEST(first.size() == 9U);
    BOOST_TEST(first.find_first_not_of("0123456789") == std::string::npos);
    BOOST_TEST(says(shown.status, "the rules of shop.example"));
    controller.select_row(1);
    controller.run(Command::copy_new_password);
    BOOST_TEST(clipboard.text.size() == 20U);
    controller.select_row(0);
    controller.run(Command::copy_new_password);
    BOOST_TEST(clipboard.text == first);
}

BOOST_AUTO_TEST_CASE(a_site_opens_and_a_password_shows_only_on_request) {
    open_export();
    BOOST_TEST(view.opened.empty());
    BOOST_TEST(shown.password.empty());
    controller.run(Command::show_password);
    BOOST_TEST(shown.password == "monkey");
    controller.run(Command::open_site);
    controller.select_row(2);
    BOOST_TEST(shown.password.empty());
    controller.run(Command::open_site);
    BOOST_TEST(view.opened == std::vector<std::string>{"https://www.shop.example/"},
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_second_click_on_a_heading_reverses_the_order) {
    open_export();
    controller.click_heading(0);
    BOOST_TEST(shown.cell(0, 0) == "bank.example");
    controller.click_heading(0);
    BOOST_TEST(shown.cell(0, 0) == "shop.example");
    BOOST_TEST(shown.commands.checked.at(Command::reverse_order));
}

BOOST_AUTO_TEST_CASE(with_no_rows_nothing_acts_on_an_account) {
    open_export();
    controller.edit_search("nothing like it");
    for (const Command command :
         {Command::copy_new_password, Command::open_site, Command::show_password, Command::done,
          Command::leave_out, Command::leave_out_folder}) {
        BOOST_TEST(!shown.commands.allows(command));
    }
    controller.escape();
    BOOST_TEST(shown.row_count == 5U);
}

BOOST_AUTO_TEST_CASE(marks_reach_the_report_and_are_not_lost_unasked) {
    open_export();
    controller.run(Command::done);
    BOOST_TEST(shown.cell(0, 2) == "done");
    controller.select_row(2);
    controller.run(Command::leave_out);
    BOOST_TEST(shown.headline == "1 of 4 accounts needs a new password.");
    open_export();
    BOOST_TEST(prompts.confirmations == 1);

    prompts.file_to_save = *this / "report.csv";
    controller.run(Command::save_report);
    const std::string report = read_bytes(*this / "report.csv");
    BOOST_TEST(says(report,
                    R"("shop.example","ann","reused 2 times, weak","Change it","Shop","Home",)"
                    R"("not checked","1","","https://www.shop.example/","yes")"));
    BOOST_TEST(says(report, "\"'=Mail\""));
    for (const char* absent : {"game", "monkey", "v7#Lq9", "7391"}) {
        BOOST_TEST(!says(report, absent), absent);
    }

    prompts.file_to_save = file;
    controller.run(Command::save_report);
    BOOST_TEST(says(prompts.warning, "it is the export"));
}

BOOST_AUTO_TEST_CASE(closing_asks_only_when_marks_would_be_lost) {
    open_export();
    BOOST_TEST(controller.may_close());
    controller.run(Command::done);
    BOOST_TEST(!controller.may_close());
    prompts.agrees = true;
    BOOST_TEST(controller.may_close());
}

BOOST_AUTO_TEST_CASE(closing_asks_until_a_copied_password_is_marked_done) {
    open_export();
    controller.select_row(3);
    controller.run(Command::copy_new_password);
    BOOST_TEST(!controller.may_close());
    BOOST_TEST(says(prompts.question.text, "not marked as done: bank.example (ann)."));
    controller.run(Command::done);
    BOOST_TEST(!controller.may_close());
    BOOST_TEST(!says(prompts.question.text, "bank.example"));
}

BOOST_AUTO_TEST_CASE(a_copied_password_outlasts_reading_again) {
    open_export();
    controller.select_row(2);
    controller.run(Command::copy_new_password);
    const std::string copied = clipboard.text;
    write_bytes(*this / "pwned.txt", sha1_hex("dragon12") + ":912\n");
    prompts.file_to_open = *this / "pwned.txt";
    controller.run(Command::breach_file);
    finish_reading();
    open_export();
    BOOST_TEST(prompts.confirmations == 0);
    BOOST_TEST(shown.account == "game.com (ann)");
    controller.run(Command::copy_new_password);
    BOOST_TEST(clipboard.text == copied);

    write_bytes(file, "name,url,username,password\nMail,mail.example,ann,monkey\n");
    open_export();
    BOOST_TEST(says(prompts.question.text, "game.com (ann)"));
    BOOST_TEST(shown.row_count == 5U);
    prompts.agrees = true;
    open_export();
    BOOST_TEST(shown.row_count == 1U);
    prompts.agrees = false;
    BOOST_TEST(controller.may_close());
}

BOOST_AUTO_TEST_CASE(a_pin_gets_a_new_pin) {
    open_export();
    controller.select_row(4);
    controller.run(Command::copy_new_password);
    BOOST_TEST(clipboard.text.size() == 4U);
}

BOOST_AUTO_TEST_CASE(only_the_very_file_that_was_read_is_deleted) {
    open_export();
    prompts.agrees = true;
    const std::string bytes = read_bytes(file);
    const auto written = last_write_time(file);
    rename(file, *this / "moved.csv");
    write_bytes(file, bytes);
    controller.offer_to_delete_exports();

    rename(*this / "moved.csv", file);
    write_bytes(file, std::string(bytes.size(), 'x'));
    last_write_time(file, written);
    controller.offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 0);

    write_bytes(file, bytes);
    prompts.while_confirming = [&] { write_bytes(file, "a letter"); };
    controller.offer_to_delete_exports();
    BOOST_TEST(says(prompts.warning, "no longer the file that was audited"));
    BOOST_TEST(read_bytes(file) == "a letter");
}

BOOST_AUTO_TEST_CASE(the_export_is_deleted_only_if_the_user_agrees) {
    controller.offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 0);
    open_export();
    controller.offer_to_delete_exports();
    BOOST_TEST(exists(file));
    prompts.agrees = true;
    controller.offer_to_delete_exports();
    BOOST_TEST(!exists(file));
}

BOOST_AUTO_TEST_SUITE_END()
