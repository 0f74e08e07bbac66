#include "model/files/paths.h"
#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

#include <sys/stat.h>

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

namespace {

struct PoliciesFixture : PasswordFixture {
    bool saves(PoliciesController& editor) {
        view.policies_dialog.closed = false;
        editor.run(PoliciesController::Command::save);
        return view.policies_dialog.closed;
    }

    Checker checker{store, seeded_random(1)};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(policies, PoliciesFixture)

/// The box shows the policy's minimum, disabled, and what was typed comes back with Standard.
BOOST_AUTO_TEST_CASE(the_minimum_and_the_dialogs_belong_to_standard) {
    controller->edit_minimum("oops");
    use_saved({"Bank", "minlength: 6; required: digit; allowed: lower"});
    BOOST_TEST(view.shown.minimum == "6");
    BOOST_TEST(!view.shown.minimum_enabled);
    check("a 1");
    BOOST_TEST(marks() == "-+-+");
    BOOST_TEST(prompts.warnings == "");
    BOOST_TEST(prompts.requests.empty());
    controller->run(Command::generate);
    BOOST_TEST(view.shown.password.size() == 20U);
    controller->run(Command::use_standard);
    BOOST_TEST(view.shown.minimum == "oops");
    BOOST_TEST(marks() == ".....");
}

/// It stays in the list, so that it can be mended.
BOOST_AUTO_TEST_CASE(a_damaged_policy_gives_way_to_standard) {
    use_saved({"Bank", "minlength: 6"});
    store.update([](Settings& all) { all.set_text("password/policies/1/rules", "minlength"); });
    restart();
    BOOST_TEST(view.shown.policy == "Policy in use: Standard");
    BOOST_TEST(view.shown.commands.list.value().labels.at(0) == "Bank");
    BOOST_TEST(mentions(view.shown.status, "Standard is in use in place of \"Bank\""));
}

BOOST_AUTO_TEST_CASE(boxes_and_rules_rewrite_each_other) {
    PoliciesController editor(view.policies_dialog, prompts, checker);
    editor.edit_rules(
        "maxlength: 9; required: digit; required: digit; required: [#!]; allowed: [é]");
    PolicyForm form = view.policies_dialog.shown.form;
    BOOST_TEST(form.max_length == "9");
    BOOST_TEST(form.classes[2].required == "2");
    BOOST_TEST(!form.classes[1].allowed);
    BOOST_TEST(form.one_of == "!#");
    BOOST_TEST(form.also_allowed == "");

    form.classes[2].required = "";
    form.classes[0] = {true, "1"};
    form.max_sequential = "3";
    editor.edit_form(form);
    BOOST_TEST(view.policies_dialog.shown.policy.rules ==
               "minlength: 1; maxlength: 9; required: [!#]; required: upper; "
               "allowed: upper, digit, [!#]; max-sequential: 3;");
}

BOOST_AUTO_TEST_CASE(the_boxes_alone_can_ask_for_one_of_some_characters) {
    PoliciesController editor(view.policies_dialog, prompts, checker);
    editor.edit_name("Shop");
    PolicyForm form = view.policies_dialog.shown.form;
    form.classes[3].allowed = false;
    form.one_of = "!@#$";
    editor.edit_form(form);
    BOOST_TEST(view.policies_dialog.shown.message == "This policy can be met.");
    BOOST_TEST_REQUIRE(saves(editor));
    BOOST_TEST(checker.policy().required.at(0).characters.characters() == "!#$@");
    BOOST_TEST(!checker.policy().allows(U'%'));
}

BOOST_AUTO_TEST_CASE(the_menu_of_many_policies_has_the_one_in_use) {
    for (int number = 10; number < 50; ++number) {
        checker.settings().save_policy({"site" + std::to_string(number), "minlength: 6"});
    }
    checker.use_policy("site49");
    const MenuList list = policies_in_menu(checker);
    BOOST_TEST(list.labels.size() == MenuList::longest);
    BOOST_TEST(list.labels.at(list.checked.value()) == "site49");
}

BOOST_AUTO_TEST_CASE(the_editor_says_what_its_boxes_cannot_show) {
    PoliciesController editor(view.policies_dialog, prompts, checker);
    const auto& shown = view.policies_dialog.shown;
    editor.edit_rules("required: upper, lower; allowed: [0-9]");
    BOOST_TEST(mentions(shown.message, "The rules also require: upper, lower."));
    BOOST_TEST(mentions(shown.message, "[0-9] means only 0 and 9"));
    PolicyForm form = shown.form;
    form.classes[0].allowed = false;
    editor.edit_form(form);
    BOOST_TEST(mentions(shown.message, "upper, lower, so it must stay allowed"));
    editor.edit_rules("minlength: 30; oops");
    BOOST_TEST(mentions(shown.message, "the boxes do not show these rules"));
}

BOOST_AUTO_TEST_CASE(edits_are_left_and_policies_renamed_only_after_asking) {
    using enum PoliciesController::Command;
    checker.settings().save_policy({"Bank", "minlength: 6"});
    checker.use_policy("Bank");
    view.policies_dialog.site = {"a.test", "maxlength: 9"};
    PoliciesController editor(view.policies_dialog, prompts, checker);
    editor.choose(0);
    editor.choose(1);
    BOOST_TEST(prompts.confirmations == 0);
    editor.edit_name("x");
    editor.choose(0);
    for (const auto command : {from_site, cancel, save}) {
        editor.run(command);
    }
    BOOST_TEST(prompts.confirmations == 4);
    BOOST_TEST(!view.policies_dialog.closed);
    BOOST_TEST(view.policies_dialog.shown.policy.name == "x");
    prompts.agrees = true;
    editor.run(cancel);
    BOOST_TEST(view.policies_dialog.closed);
    BOOST_TEST(checker.settings().policies().at(0).name == "Bank");
}

BOOST_AUTO_TEST_CASE(the_editor_sets_a_companys_rules) {
    PoliciesController editor(view.policies_dialog, prompts, checker);
    editor.edit_name("Acme");
    editor.edit_company({"5", "", 0});
    BOOST_TEST(!saves(editor));
    BOOST_TEST(mentions(view.policies_dialog.shown.message, "a whole number up to 4"));
    editor.edit_company({"3", "acme, winter  paris", 2});
    BOOST_TEST(saves(editor));
    BOOST_CHECK((checker.policy().company ==
                 CompanyRules{3, {"acme", "winter", "paris"}, PasswordVerdict::fair}));
}

/// A different policy of the same name is replaced only after asking.
BOOST_AUTO_TEST_CASE(a_policy_is_exported_and_imported_whole) {
    const ScratchFolder folder;
    const NamedPolicy policy{"R/D", "minlength: 9", "<", {3, {"acme"}, PasswordVerdict::fair}};
    BOOST_TEST(!view.shown.commands.allows(Command::export_policy));
    use_saved(policy);
    prompts.file_to_open = prompts.file_to_save = folder / "policy.json";
    controller->run(Command::export_policy);
    BOOST_TEST(prompts.suggestion == "R-D.json");
    use_saved({"R/D", "minlength: 6"});
    controller->run(Command::import_policy);
    BOOST_TEST(view.shown.minimum == "6");
    prompts.agrees = true;
    controller->run(Command::import_policy);
    BOOST_TEST(view.shown.minimum == "9");
    BOOST_CHECK(PasswordSettings(store).policies() == std::vector{policy});

    write_bytes(folder / "policy.json", "hunter2");
    controller->run(Command::import_policy);
    BOOST_TEST(mentions(prompts.warning, "not valid JSON"));
    prompts.file_to_save = folder / "gone/policy.json";
    controller->run(Command::export_policy);
    BOOST_TEST(mentions(prompts.warnings, "Cannot Export the Policy"));
}

/// Each is said at once, and again when Save is refused.
BOOST_AUTO_TEST_CASE(a_faulty_policy_cannot_be_saved) {
    const auto expect = [&](const std::string& fault,
                            const std::function<void(PolicyForm&)>& edit) {
        PoliciesController editor(view.policies_dialog, prompts, checker);
        editor.edit_name("Bank");
        PolicyForm form = view.policies_dialog.shown.form;
        edit(form);
        editor.edit_form(form);
        BOOST_TEST(mentions(view.policies_dialog.shown.message, fault));
        BOOST_TEST(!saves(editor));
        BOOST_TEST(mentions(view.policies_dialog.shown.message, fault));
    };
    expect("Maximum length must be", [](PolicyForm& form) { form.max_length = "x"; });
    expect("above the maximum", [](PolicyForm& form) { form.max_length = "4"; });
    expect("must allow them", [](PolicyForm& form) { form.classes[2] = {false, "1"}; });
    expect("only English letters", [](PolicyForm& form) { form.also_allowed = "é"; });
    BOOST_TEST(checker.settings().policies().empty());
}

/// A new name renames it, but never onto another policy. Deleting it brings Standard back.
BOOST_AUTO_TEST_CASE(a_saved_policy_is_used_renamed_and_deleted) {
    PasswordSettings(store).save_policy({"Other", "minlength: 6"});
    prompts.agrees = true;
    for (const char* name : {"Bank", " Credit union "}) {
        view.in_editor = [&](PoliciesController& editor) {
            editor.edit_name("Other");
            BOOST_TEST(!saves(editor));
            editor.edit_name(name);
            BOOST_TEST(saves(editor));
        };
        controller->run(Command::edit_policies);
    }
    restart();
    BOOST_TEST(view.shown.commands.list.value().labels.size() == 2U);
    BOOST_TEST(view.shown.policy == "Policy in use: Credit union");
    view.in_editor = [](PoliciesController& editor) {
        editor.run(PoliciesController::Command::remove);
    };
    controller->run(Command::edit_policies);
    BOOST_TEST(view.shown.commands.list.value().labels.size() == 1U);
    BOOST_TEST(view.shown.minimum_enabled);
}

BOOST_AUTO_TEST_CASE(a_policy_is_deleted_only_after_asking) {
    use_saved({"Bank", "minlength: 6"});
    view.in_editor = [](PoliciesController& editor) {
        editor.run(PoliciesController::Command::remove);
    };
    controller->run(Command::edit_policies);
    BOOST_TEST(prompts.confirmations == 1);
    BOOST_TEST(view.shown.policy == "Policy in use: Bank");
}

/// Its name is a user's text, which the first choice's label must not be taken for.
BOOST_AUTO_TEST_CASE(the_editor_takes_a_sites_rules) {
    view.policies_dialog.site = {"New policy", "maxlength: 9"};
    PoliciesController editor(view.policies_dialog, prompts, checker);
    editor.run(PoliciesController::Command::from_site);
    BOOST_TEST(view.policies_dialog.shown.form.max_length == "9");
    BOOST_TEST(saves(editor));
    BOOST_TEST(checker.policy().max_length == 9);
}

/// The file is remembered, and the user's own changes to a site's policy are not lost unasked.
BOOST_AUTO_TEST_CASE(a_site_becomes_a_saved_policy) {
    const ScratchFolder folder;
    write_bytes(folder / "sites.json", R"({"a.test": {"password-rules": "minlength: 7"},
                                           "b.test": {"password-rules": "maxlength: 0"}})");
    view.in_picker = [&](SiteController& picker) {
        picker.edit_path(path_to_utf8(folder.path()));
        BOOST_TEST(mentions(view.site_dialog.shown.detail, "folder"));
        picker.edit_path(path_to_utf8(folder / "sites.json"));
        picker.select(1);
        BOOST_TEST(mentions(view.site_dialog.shown.detail, "No password can meet"));
        BOOST_TEST(!view.site_dialog.shown.commands.allows(SiteController::Command::accept));
    };
    controller->run(Command::site_rules);
    BOOST_TEST(view.shown.minimum == "12");

    view.in_picker = [](SiteController& picker) { picker.edit_search("https://www.a.test/"); };
    PasswordSettings(store).save_policy({"a.test", "minlength: 8"});
    controller->run(Command::site_rules);
    BOOST_TEST(PasswordSettings(store).policies().at(0).rules == "minlength: 8");
    prompts.agrees = true;
    controller->run(Command::site_rules);
    BOOST_TEST(view.shown.minimum == "7");
}

#ifndef _WIN32
BOOST_AUTO_TEST_CASE(a_named_pipe_is_refused_as_the_file_of_sites) {
    const ScratchFolder folder;
    BOOST_REQUIRE(::mkfifo((folder / "pipe").c_str(), 0600) == 0);
    view.in_picker = [&](SiteController& picker) {
        picker.edit_path(path_to_utf8(folder / "pipe"));
    };
    controller->run(Command::site_rules);
    BOOST_TEST(mentions(view.site_dialog.shown.detail, "a pipe"));
}
#endif

BOOST_AUTO_TEST_CASE(a_blank_path_goes_back_to_the_list_that_is_carried) {
    checker.settings().set_site_rules_path("gone.json");
    SiteController picker(view.site_dialog, prompts, checker.settings());
    picker.edit_search("wells fargo");
    BOOST_TEST(view.site_dialog.shown.sites.empty());
    picker.edit_path("");
    BOOST_TEST(view.site_dialog.shown.sites.size() == 1U);
    BOOST_TEST(checker.settings().site_rules_path().empty());
}

BOOST_AUTO_TEST_SUITE_END()
