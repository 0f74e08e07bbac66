// Done and Leave Out, from one sitting to the next.
#include "tests/controller/audit/fake_audit.h"

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(audit_progress, FakeAudit)

BOOST_AUTO_TEST_CASE(done_comes_back_with_the_same_export_until_it_is_taken_back) {
    open_export();
    run(Command::done);
    BOOST_TEST(shown.progress == "1 of 3 done");
    BOOST_TEST(prompts.spoken.back() == "shop.example (ann) is done. 2 of 5 accounts need a new "
                                        "password. Next is news.example (ann).");
    BOOST_TEST(controller->may_close());
    restart();
    rename(file, *this / "moved.csv");
    open_export("moved.csv");
    BOOST_TEST(cells(Column::site) == "news.example game.com ");

    run(Command::show_done);
    BOOST_TEST(cells(Column::problems) + cells(Column::strength) == "done  ");
    run(Command::done);
    restart();
    open_export("moved.csv");
    BOOST_TEST(shown.progress == "0 of 3 done");
}

BOOST_AUTO_TEST_CASE(a_newer_export_drops_done_and_says_what_was_fixed_but_leave_out_lasts) {
    open_export();
    run(Command::done);
    run(Command::done);
    run(Command::leave_out);
    restart();
    write_export("newer.csv",
                 "App,android://x@com.game.app/,Ann,dragon13,\n"
                 "Shop,https://shop.example,ann,Hn5$bWc8^jYu3&Fs,\n"
                 "News,https://news.example,ann,monkey,\n",
                 24);
    open_export("newer.csv");
    BOOST_TEST(cells(Column::site) == "news.example ");
    BOOST_TEST(mentions(shown.remarks, "You fixed 1 account, as far as the open exports show. 1 "
                                       "account that was marked as done still has a problem"));
    prompts.action = "Check &Online";
    run(Command::check_for_breaches);
    BOOST_TEST(mentions(shown.remarks, "You fixed 1 account,"));
    BOOST_TEST(!store.read().text("audit/done"));
}

BOOST_AUTO_TEST_CASE(marks_outlast_opening_two_exports_in_any_order) {
    write_export("second.csv",
                 "Shop,https://shop.example,ann,monkey,\nNews,https://news.example,ann,stale123,\n",
                 -1);
    open_export("second.csv");
    open_export();
    for (const char* site : {"shop", "news"}) {
        controller->edit_search(site);
        run(Command::done);
    }
    for (const auto& [first, second] :
         {std::pair("export.csv", "second.csv"), {"second.csv", "export.csv"}}) {
        restart();
        open_export(first);
        open_export(second);
        BOOST_TEST(shown.progress == "2 of 4 done");
        BOOST_TEST(!mentions(shown.remarks, "newer export"));
    }
}

BOOST_AUTO_TEST_CASE(another_browsers_export_from_before_the_change_drops_no_mark) {
    const auto now = last_write_time(file);
    last_write_time(file, now - std::chrono::hours(2));
    write_bytes(*this / "firefox.csv",
                "url,username,password\nhttps://shop.example,ann,Hn5$bWc8^jYu3&Fs\n");
    last_write_time(*this / "firefox.csv", now - std::chrono::hours(1));
    open_export();
    run(Command::done);
    restart();
    open_export("firefox.csv");
    open_export();
    BOOST_TEST(shown.progress == "1 of 3 done");
    BOOST_TEST(!mentions(shown.remarks, "newer export"));
}

BOOST_AUTO_TEST_CASE(an_export_that_a_newer_one_contradicts_is_pointed_out) {
    write_export("newer.csv", "Shop,https://shop.example,ann,Hn5$bWc8^jYu3&Fs,\n", 24);
    open_export("newer.csv");
    open_export();
    BOOST_TEST(mentions(shown.remarks, R"(If "newer.csv" takes the place of "export.csv")"));
    BOOST_TEST(mentions(shown.guide.reasons, R"("newer.csv" has a different password)"));
    controller->select_row(1);
    BOOST_TEST(!mentions(shown.guide.reasons, "different password"));
}

BOOST_AUTO_TEST_CASE(what_seemed_fixed_is_counted_again_when_more_is_known) {
    open_export();
    run(Command::done);
    restart();
    write_export("newer.csv", "Shop,https://shop.example,ann,Hn5$bWc8^jYu3&Fs,\n", 24);
    open_export("newer.csv");
    BOOST_TEST(shown.remarks.starts_with("You fixed 1 account,"));
    server.add("Hn5$bWc8^jYu3&Fs", 3);
    prompts.action = "Check &Online";
    run(Command::check_for_breaches);
    BOOST_TEST(shown.remarks == "1 account that was marked as done still has a problem in the "
                                "newer export. Breaches were checked: 1 account is breached.");
}

BOOST_AUTO_TEST_CASE(a_mark_does_not_depend_on_which_texts_are_hidden) {
    write_export("old.csv", "A,https://a.example,anna1985@b.example,anna1985,\n", 0);
    write_export("new.csv", "A,https://a.example,anna1985@b.example,monkey,\n", 24);
    open_export("old.csv");
    run(Command::leave_out);
    restart();
    open_export("new.csv");
    BOOST_TEST(shown.headline == "Every account is left out.");
}

BOOST_AUTO_TEST_CASE(leaving_out_one_of_a_users_two_accounts_at_a_site_keeps_the_other) {
    write_export("two.csv",
                 "Old,https://shop.example,ann,monkey,\nNew,https://shop.example,ann,dragon12,\n",
                 0);
    open_export("two.csv");
    run(Command::leave_out);
    restart();
    open_export("two.csv");
    BOOST_TEST(cells(Column::name) == "New ");
    run(Command::show_left_out);
    run(Command::leave_out);
    BOOST_TEST(!store.read().text("audit/left_out"));
}

/// Were anything derived from a password, the two stores would differ.
BOOST_AUTO_TEST_CASE(what_is_stored_names_nothing_and_does_not_depend_on_the_passwords) {
    std::vector<std::string> stored;
    for (const std::string password : {"monkey", "Sunshine1987"}) {
        store.update([](Settings& settings) {
            settings.remove("audit");
            settings.set_text("audit/salt", "fixed");
        });
        write_export(
            "same.csv",
            fmt::format("Shop,https://shop.example,ann,{0},\nB,https://b.example,{0}9,{0}9,\n",
                        password),
            0);
        restart();
        open_export("same.csv");
        controller->edit_search("shop");
        run(Command::done);
        controller->edit_search("");
        run(Command::leave_out);
        const std::string done = store.read().text("audit/done").value();
        stored.push_back(done.substr(0, done.rfind(':')) +
                         store.read().text("audit/left_out").value());
        BOOST_TEST(stored.back().find_first_not_of("0123456789ABCDEF: ") == std::string::npos);
        BOOST_TEST(store.read().all().size() == 3U);
    }
    BOOST_TEST(stored.at(0) == stored.at(1));
}

BOOST_AUTO_TEST_CASE(one_command_forgets_it_all_if_the_user_agrees) {
    open_export();
    run(Command::done);
    run(Command::leave_out_folder);
    run(Command::forget_marks);
    BOOST_TEST(shown.table.row_count == 1U);
    prompts.agrees = true;
    run(Command::forget_marks);
    BOOST_TEST(shown.table.row_count == 3U);
    BOOST_CHECK(store.read() == Settings{});
}

BOOST_AUTO_TEST_CASE(when_all_are_done_it_says_to_delete_the_exports) {
    open_export();
    while (shown.table.row_count > 0) {
        BOOST_TEST(!shown.finished);
        run(Command::done);
    }
    BOOST_TEST(shown.headline == "All done!");
    BOOST_TEST(shown.remarks.starts_with("Now delete"));
    BOOST_TEST(mentions(prompts.spoken.back(), "Now delete"));
    prompts.agrees = true;
    run(Command::delete_exports);
    BOOST_TEST(!exists(file));
    BOOST_TEST(!mentions(shown.remarks, "Now delete"));
}

BOOST_AUTO_TEST_SUITE_END()
