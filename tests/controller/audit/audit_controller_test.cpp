#include "tests/controller/audit/fake_audit.h"

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(audit_controller, FakeAudit)

BOOST_AUTO_TEST_CASE(an_export_is_summed_up_in_words_and_spoken_once) {
    BOOST_CHECK(shown.page == Page::welcome);
    BOOST_TEST(!shown.commands.allows(Command::save_report));
    open_export();
    BOOST_TEST(shown.headline == "3 of 5 accounts need a new password.");
    BOOST_TEST(shown.remarks == "Breaches were not checked. Set apart: "
                                "1 PIN. 1 row without a password was skipped.");
    BOOST_TEST(prompts.spoken == std::vector{shown.headline + " " + shown.remarks},
               boost::test_tools::per_element());
    BOOST_TEST(shown.filters.at(shown.filter_in_use) == "3 to do");
    BOOST_CHECK(shown.table.severity(0) == Severity::urgent);
    BOOST_CHECK(shown.table.severity(2) == Severity::serious);
    BOOST_TEST(shown.table.cell(0, 2) == "reused, weak");
    BOOST_TEST(shown.guide.reasons == "Reused: the same password opens news.example (ann).\n"
                                      "Weak: it is built on a common password.\n"
                                      "Saved in: export.csv\nName: Shop\nFolder: Home");
    BOOST_CHECK(store.read() == Settings{});
}

BOOST_AUTO_TEST_CASE(an_empty_list_of_breaches_does_not_pass_for_a_check) {
    open_export();
    run(Command::show_breached);
    BOOST_TEST(shown.guide.reasons.starts_with("Press Check for Breaches"));
    BOOST_TEST(shown.filters.at(shown.filter_in_use) == "Breached (not checked)");
}

BOOST_AUTO_TEST_CASE(a_file_that_fails_or_is_cancelled_loses_nothing) {
    open_export();
    write_bytes(*this / "vault.kdbx", "\x03\xD9\xA2\x9A");
    controller->open_files({*this / "vault.kdbx"});
    finish_work();
    BOOST_TEST(mentions(prompts.warning, "KeePass database"));

    std::string rows = "name,password\n";
    for (int row = 0; row < 100'000; ++row) {
        rows += "a,password" + std::to_string(row) + "\n";
    }
    write_bytes(*this / "long.csv", rows);
    controller->open_files({*this / "long.csv"});
    controller->escape();
    finish_work();
    BOOST_TEST(shown.status == "Cancelled.");
    BOOST_TEST(shown.table.row_count == 3U);

    prompts.agrees = true;
    controller->offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 1);
    BOOST_TEST(exists(*this / "vault.kdbx"));
}

BOOST_AUTO_TEST_CASE(a_breach_file_is_searched_and_its_loss_is_said) {
    open_export();
    write_bytes(*this / "pwned.txt", sha1_hex("dragon12") + ":912\n");
    prompts.file_to_open = *this / "pwned.txt";
    prompts.action = "Choose &File…";
    run(Command::breach_file);
    BOOST_TEST(shown.guide.reasons.starts_with("Breached: this password was seen 912 times"));
    BOOST_TEST(!mentions(shown.remarks, "not checked"));

    remove(*this / "pwned.txt");
    open_export();
    BOOST_TEST(mentions(prompts.warning, "pwned.txt"));
    BOOST_TEST(shown.remarks.starts_with("Breaches were not checked, as the breach file failed."));
}

BOOST_AUTO_TEST_CASE(exports_are_compared_together_and_one_can_be_removed) {
    write_export("firefox.csv",
                 ",https://forum.example,annie,v7#Lq9!xTz2$wKe4,\n"
                 ",https://shop.example,ann,monkey,\n",
                 0);
    const auto shows_column = [&](Column column) {
        return shown.table.shown_columns.at(static_cast<std::size_t>(column));
    };
    open_export();
    BOOST_TEST(!shows_column(Column::saved_in));
    open_export("firefox.csv");
    open_export("firefox.csv");
    BOOST_TEST(shown.exports == "export.csv (5), firefox.csv (2)");
    BOOST_TEST(shown.headline == "5 of 6 accounts need a new password.");
    BOOST_TEST(cells(Column::site) ==
               "bank.example shop.example news.example forum.example game.com ");
    BOOST_TEST(shown.table.cell(1, static_cast<std::size_t>(Column::saved_in)) ==
               "export.csv, firefox.csv");
    BOOST_TEST((shows_column(Column::saved_in) && !shows_column(Column::strength)));

    run(Command::remove_export);
    prompts.action = prompts.choices.back().actions.at(0);
    run(Command::remove_export);
    BOOST_TEST(shown.exports == "firefox.csv (2)");
    BOOST_TEST(!shows_column(Column::stake));
    controller->offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 2);
}

BOOST_AUTO_TEST_CASE(online_it_keeps_what_it_learnt_and_tries_again_only_the_rest) {
    server.add("dragon12", 912);
    open_export();
    run(Command::check_for_breaches);
    BOOST_TEST(server.take_requests().empty());

    prompts.action = "Check &Online";
    server.reply_with([](const std::string& prefix) {
        return sha1_hex("monkey").starts_with(prefix) ? std::optional(HttpReply{.status = 404})
                                                      : std::nullopt;
    });
    run(Command::check_for_breaches);
    BOOST_TEST(server.take_requests().size() == 3U);
    BOOST_TEST(shown.guide.reasons.starts_with("Breached: this password was seen 912 times"));
    BOOST_TEST(shown.remarks.starts_with("2 accounts were not checked for breaches. The reply from "
                                         "range.example was an error (status 404)."));
    BOOST_TEST(shown.breach_button == "Try &Again");

    server.hold(true);
    controller->run(Command::check_for_breaches);
    BOOST_TEST(shown.headline == "Checking for breaches online…");
    run(Command::cancel);
    BOOST_TEST(shown.remarks.starts_with("2 accounts were not checked for breaches. Set apart"));
    server.take_requests();
    server.hold(false);
    server.mend();
    run(Command::check_for_breaches);
    BOOST_TEST(server.take_requests().size() == 1U);
    BOOST_TEST(!mentions(shown.remarks, "not checked"));

    write_export("more.csv", ",https://forum.example,ann,a new one,\n", 0);
    open_export("more.csv");
    BOOST_TEST(shown.remarks.starts_with("1 account was not checked"));
    BOOST_TEST(server.take_requests().empty());
}

BOOST_AUTO_TEST_CASE(a_second_click_on_a_heading_reverses_the_order) {
    open_export();
    controller->click_heading(0);
    BOOST_TEST(shown.table.cell(0, 0) == "game.com");
    controller->click_heading(0);
    BOOST_TEST(shown.table.cell(0, 0) == "shop.example");
    BOOST_TEST(shown.commands.checked.at(Command::reverse_order));
}

BOOST_AUTO_TEST_CASE(with_no_rows_nothing_acts_on_an_account) {
    open_export();
    controller->edit_search("nothing like it");
    for (const Command command :
         {Command::copy_new_password, Command::open_site, Command::show_old_password,
          Command::show_new_password, Command::another_password, Command::done, Command::leave_out,
          Command::leave_out_folder}) {
        BOOST_TEST(!shown.commands.allows(command));
    }
    controller->escape();
    BOOST_TEST(shown.table.row_count == 3U);
}

BOOST_AUTO_TEST_CASE(marks_reach_the_report) {
    open_export();
    run(Command::done);
    controller->select_row(1);
    run(Command::leave_out);
    BOOST_TEST(shown.headline == "1 of 4 accounts needs a new password.");

    prompts.file_to_save = *this / "report.csv";
    run(Command::save_report);
    const std::string report = read_bytes(*this / "report.csv");
    BOOST_TEST(mentions(
        report, R"("shop.example","ann","reused 2 times, weak","Change it","Shop","Home",)"
                R"("not checked","1","","https://www.shop.example/","yes","","export.csv")"));
    BOOST_TEST(mentions(report, R"("money","export.csv")"));
    BOOST_TEST(mentions(report, "\"'=News\""));
    for (const char* absent : {"game", "monkey", "v7#Lq9", "7391"}) {
        BOOST_TEST(!mentions(report, absent), absent);
    }

    prompts.file_to_save = file;
    run(Command::save_report);
    BOOST_TEST(mentions(prompts.warning, "it is the export"));
}

BOOST_AUTO_TEST_CASE(only_the_very_file_that_was_read_is_deleted) {
    open_export();
    prompts.agrees = true;
    const std::string bytes = read_bytes(file);
    const auto written = last_write_time(file);
    rename(file, *this / "moved.csv");
    write_bytes(file, bytes);
    controller->offer_to_delete_exports();

    rename(*this / "moved.csv", file);
    write_bytes(file, std::string(bytes.size(), 'x'));
    last_write_time(file, written);
    controller->offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 0);

    write_bytes(file, bytes);
    prompts.while_confirming = [&] { write_bytes(file, "a letter"); };
    controller->offer_to_delete_exports();
    BOOST_TEST(mentions(prompts.warning, "no longer the file that was audited"));
    BOOST_TEST(read_bytes(file) == "a letter");
}

BOOST_AUTO_TEST_CASE(the_export_is_deleted_only_if_the_user_agrees) {
    controller->offer_to_delete_exports();
    BOOST_TEST(prompts.confirmations == 0);
    open_export();
    controller->offer_to_delete_exports();
    BOOST_TEST(exists(file));
    prompts.agrees = true;
    controller->offer_to_delete_exports();
    BOOST_TEST(!exists(file));
}

BOOST_AUTO_TEST_SUITE_END()
