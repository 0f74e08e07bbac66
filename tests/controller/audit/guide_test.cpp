// Changing one account's password.
#include "model/files/paths.h"
#include "tests/controller/audit/fake_audit.h"

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

struct WithSiteRules : FakeAudit {
    WithSiteRules() {
        write_bytes(*this / "rules.json", R"({"shop.example": {"password-rules":
            "minlength: 14; maxlength: 18; required: [!]; allowed: digit, lower;"}})");
        PasswordSettings(store).set_site_rules_path(path_to_utf8(*this / "rules.json"));
        open_export();
    }

    std::string another(const std::string& action) {
        prompts.action = action;
        run(Command::another_password);
        return clipboard.text;
    }
};

BOOST_FIXTURE_TEST_SUITE(audit_guide, WithSiteRules)

BOOST_AUTO_TEST_CASE(the_old_and_the_new_are_shown_and_copied_only_on_request) {
    BOOST_TEST(shown.guide.old_password == shown.guide.new_password);
    run(Command::copy_old_password);
    BOOST_TEST(clipboard.text == "monkey");
    BOOST_TEST(clipboard.secret);
    run(Command::show_old_password);
    run(Command::show_new_password);
    run(Command::copy_new_password);
    BOOST_TEST(shown.guide.old_password == "monkey");
    BOOST_TEST(shown.guide.new_password == clipboard.text);
    run(Command::open_site);
    controller->select_row(2);
    BOOST_TEST(shown.guide.old_password == shown.guide.new_password);
    run(Command::open_site);
    BOOST_CHECK(view.opened == std::vector<std::string>{"https://www.shop.example/"});
}

BOOST_AUTO_TEST_CASE(a_new_password_meets_the_sites_rules_and_stays_the_same) {
    run(Command::copy_new_password);
    const std::string first = clipboard.text;
    BOOST_TEST(first.size() == 18U);
    BOOST_TEST(mentions(shown.status, "the rules of shop.example"));
    controller->select_row(1);
    run(Command::copy_new_password);
    BOOST_TEST(clipboard.text.size() == 20U);
    controller->select_row(0);
    run(Command::copy_new_password);
    BOOST_TEST(clipboard.text == first);
}

BOOST_AUTO_TEST_CASE(a_policy_saved_for_the_site_comes_before_its_rules) {
    PasswordSettings(store).save_policy({"Shop", "maxlength: 11; allowed: lower"});
    PasswordSettings(store).save_policy({"shop.example", "maxlength: 13; allowed: lower"});
    PasswordSettings(store).save_policy({"Game", "maxlength: 15; allowed: lower"});
    for (const auto& [row, length] : {std::pair(0U, 13U), {1U, 20U}, {2U, 15U}}) {
        controller->select_row(row);
        run(Command::copy_new_password);
        BOOST_TEST(clipboard.text.size() == length);
    }
}

BOOST_AUTO_TEST_CASE(a_refused_password_is_replaced_only_by_a_choice_and_each_choice_adds_up) {
    PasswordSettings(store).save_policy({"Digits", "maxlength: 19; allowed: digit"});
    run(Command::copy_new_password);
    const std::string refused = clipboard.text;
    another("cancelled");
    BOOST_TEST(mentions(prompts.choices.back().text, "It will forget the one that you took"));
    run(Command::copy_new_password);
    BOOST_TEST(clipboard.text == refused);

    BOOST_TEST(another("Shorter: 16 characters").size() == 16U);
    BOOST_TEST(mentions(clipboard.text, "!"));
    BOOST_TEST(another("Letters and digits only").size() == 16U);
    BOOST_TEST(another("Shorter: 12 characters").size() == 12U);
    BOOST_TEST(std::ranges::all_of(clipboard.text, [](char one) { return std::isalnum(one); }));
    BOOST_TEST(!mentions(shown.status, "rules of"));
    BOOST_TEST(another("By the policy \"Digits\"").find_first_not_of("0123456789") ==
               std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_policy_in_use_is_offered_once) {
    PasswordSettings(store).save_policy({"shop.example", "maxlength: 13; allowed: lower"});
    for (const char* next : {"By the policy \"NIST SP 800-63B-4\"", "cancelled"}) {
        another(next);
        BOOST_TEST(std::ranges::count(prompts.choices.back().actions, "Like the last") == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_pin_gets_a_new_pin) {
    run(Command::show_all);
    controller->select_row(4);
    run(Command::copy_new_password);
    BOOST_TEST(clipboard.text.size() == 4U);
    BOOST_TEST(another("Like the last").size() == 4U);
}

BOOST_AUTO_TEST_CASE(closing_asks_until_a_password_that_was_copied_or_shown_is_marked_done) {
    run(Command::show_all);
    for (const Command taking : {Command::copy_new_password, Command::show_new_password}) {
        controller->select_row(taking == Command::copy_new_password ? 3 : 2);
        const std::string account = shown.guide.account;
        run(taking);
        BOOST_TEST(!controller->may_close());
        BOOST_TEST(mentions(prompts.question.text, "not marked as done: " + account + "."));
        run(Command::done);
        BOOST_TEST(controller->may_close());
    }
}

BOOST_AUTO_TEST_CASE(a_password_taken_after_done_must_be_saved_too) {
    run(Command::done);
    run(Command::show_done);
    another("Like the last");
    BOOST_TEST(!controller->may_close());
    BOOST_TEST(shown.guide.done_button == "I Saved It in My &Manager");
    run(Command::done);
    BOOST_TEST(controller->may_close());
    BOOST_TEST(shown.progress == "1 of 3 done");
}

BOOST_AUTO_TEST_CASE(a_copied_password_outlasts_every_new_examination) {
    controller->select_row(2);
    run(Command::copy_new_password);
    const std::string copied = clipboard.text;
    server.add("dragon12", 912);
    prompts.action = "Check &Online";
    run(Command::check_for_breaches);
    open_export();
    BOOST_TEST(prompts.confirmations == 0);
    BOOST_TEST(shown.guide.account == "game.com (ann)");
    run(Command::copy_new_password);
    BOOST_TEST(clipboard.text == copied);

    prompts.action = prompts.choices.back().actions.front();
    run(Command::remove_export);
    prompts.action = prompts.choices.back().actions.front();
    run(Command::remove_export);
    BOOST_TEST(mentions(prompts.question.text, "game.com (ann)"));
    BOOST_TEST(shown.table.row_count == 3U);
    prompts.agrees = true;
    run(Command::remove_export);
    BOOST_CHECK(shown.page == Page::welcome);
    prompts.agrees = false;
    BOOST_TEST(controller->may_close());
}

BOOST_AUTO_TEST_CASE(a_long_list_of_accounts_comes_after_the_other_reasons) {
    std::string rows = "Mail,https://mail.example,ann,monkey,\n";
    for (int site = 0; site < 30; ++site) {
        rows += fmt::format(",https://site{}.example,ann,monkey,\n", site);
    }
    write_export("many.csv", rows, 0);
    open_export("many.csv");
    BOOST_TEST(
        shown.guide.reasons.starts_with(
            "Change it first: whoever has your e-mail can reset your other passwords.\n"
            "Reused: the same password opens 32 other accounts.\n"
            "Weak: it is built on a common password.\n"
            "Saved in: many.csv\nName: Mail\nThe others with this password: shop.example (ann), "),
        shown.guide.reasons);
}

BOOST_AUTO_TEST_SUITE_END()
