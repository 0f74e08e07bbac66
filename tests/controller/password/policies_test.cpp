#include "model/files/paths.h"
#include "tests/controller/password/fake_password_view.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

using namespace parlor;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(policies, PasswordFixture)

/// The box shows the policy's minimum, disabled, and what was typed comes back with Standard.
BOOST_AUTO_TEST_CASE(the_minimum_and_the_dialogs_belong_to_standard) {
    PasswordSettings(store).save_policy({"Bank", "minlength: 6; required: digit; allowed: lower"});
    controller->edit_minimum("oops");
    controller->use_policy("Bank");
    BOOST_TEST(minimum() == "6");
    BOOST_TEST(!view.shown.minimum_enabled);
    check("a 1");
    BOOST_TEST(marks() == "-+-+");
    BOOST_TEST(view.warnings == "");
    BOOST_TEST(view.prompts.empty());
    controller->generate();
    BOOST_TEST(password().size() == 20U);
    controller->use_next_policy();
    BOOST_TEST(minimum() == "oops");
    BOOST_TEST(marks() == ".....");
}

/// It stays in the list, so that it can be mended.
BOOST_AUTO_TEST_CASE(a_damaged_policy_gives_way_to_standard) {
    PasswordSettings(store).save_policy({"Bank", "minlength: 6"});
    controller->use_policy("Bank");
    store.update([](Settings& all) { all.set_text("password/policies/1/rules", "minlength"); });
    restart();
    BOOST_TEST(view.shown.policy_in_use == 0U);
    BOOST_TEST(view.shown.policies.at(2) == "Bank");
    BOOST_TEST(mentions(view.shown.status, "Standard is in use in place of \"Bank\""));
}

/// A required set that the boxes cannot show survives an edit to them.
BOOST_AUTO_TEST_CASE(boxes_and_rules_rewrite_each_other) {
    PasswordSettings settings(store);
    PolicyEditor editor(settings, "");
    editor.edit_rules(
        "maxlength: 9; required: digit; required: digit; required: [#!]; allowed: [é]");
    PolicyForm form = editor.display().form;
    BOOST_TEST(form.max_length == "9");
    BOOST_TEST(form.classes[2].required == "2");
    BOOST_TEST(!form.classes[1].allowed);
    BOOST_TEST(form.also_allowed == "!#");

    form.classes[2].required = "";
    form.classes[0] = {true, "1"};
    form.max_sequential = "3";
    editor.edit_form(form);
    BOOST_TEST(editor.display().policy.rules ==
               "minlength: 1; maxlength: 9; required: [!#]; required: upper; "
               "allowed: upper, digit, [!#]; max-sequential: 3;");
}

/// Each is said at once, and again when Save is refused.
BOOST_AUTO_TEST_CASE(a_faulty_policy_cannot_be_saved) {
    PasswordSettings settings(store);
    const auto expect = [&](const std::string& fault,
                            const std::function<void(PolicyForm&)>& edit) {
        PolicyEditor editor(settings, "");
        editor.edit_name("Bank");
        PolicyForm form = editor.display().form;
        edit(form);
        editor.edit_form(form);
        BOOST_TEST(mentions(editor.display().message, fault));
        BOOST_TEST(!editor.save());
        BOOST_TEST(mentions(editor.display().message, fault));
    };
    expect("Maximum length must be", [](PolicyForm& form) { form.max_length = "x"; });
    expect("above the maximum", [](PolicyForm& form) { form.max_length = "4"; });
    expect("must allow them", [](PolicyForm& form) { form.classes[2] = {false, "1"}; });
    expect("only ASCII", [](PolicyForm& form) { form.also_allowed = "é"; });
    BOOST_TEST(settings.policies().empty());
}

/// A new name renames it, but never onto another policy. Deleting it brings Standard back.
BOOST_AUTO_TEST_CASE(a_saved_policy_is_used_renamed_and_deleted) {
    PasswordSettings(store).save_policy({"Other", "minlength: 6"});
    for (const char* name : {"Bank", " Credit union "}) {
        view.in_editor = [name](PolicyEditor& editor) {
            editor.edit_name("Other");
            BOOST_TEST(!editor.save());
            editor.edit_name(name);
            BOOST_TEST(editor.save());
        };
        controller->edit_policies();
    }
    restart();
    BOOST_TEST(view.shown.policies.size() == 4U);
    BOOST_TEST(view.shown.policies.at(view.shown.policy_in_use) == "Credit union");
    view.in_editor = [](PolicyEditor& editor) { editor.delete_chosen(); };
    controller->edit_policies();
    BOOST_TEST(view.shown.policies.size() == 3U);
    BOOST_TEST(view.shown.minimum_enabled);
}

/// The file is remembered, and the user's own changes to a site's policy are not lost unasked.
BOOST_AUTO_TEST_CASE(a_site_becomes_a_saved_policy) {
    const ScratchFolder folder;
    write_bytes(folder / "sites.json", R"({"a.test": {"password-rules": "minlength: 7"},
                                           "b.test": {"password-rules": "maxlength: 0"}})");
    view.in_picker = [&](SitePicker& picker) {
        picker.open(path_to_utf8(folder.path()));
        BOOST_TEST(mentions(picker.display().detail, "folder"));
        picker.open(path_to_utf8(folder / "sites.json"));
        picker.select(1);
        BOOST_TEST(mentions(picker.display().detail, "No password can meet"));
        BOOST_TEST(!picker.choice());
    };
    controller->pick_site();
    BOOST_TEST(minimum() == "12");

    view.in_picker = [](SitePicker& picker) { picker.search("https://www.a.test/"); };
    PasswordSettings(store).save_policy({"a.test", "minlength: 8"});
    controller->pick_site();
    BOOST_TEST(PasswordSettings(store).policies().at(0).rules == "minlength: 8");
    view.agrees = true;
    controller->pick_site();
    BOOST_TEST(minimum() == "7");
}

BOOST_AUTO_TEST_SUITE_END()
