#include "tests/controller/password/fake_password.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

using namespace parlor;
using namespace parlor::password;
using namespace parlor::test;

struct CheckingOnline : PasswordFixture {
    void check_for_breaches() {
        controller->run(Command::check_for_breaches);
        while (view.shown.asking_online) {
            std::this_thread::yield();
            controller->check_progress();
        }
    }

    const std::string strong = "vT7#qLm2!xRz9@Kd4wPe";
};

BOOST_FIXTURE_TEST_SUITE(checking_online, CheckingOnline)

BOOST_AUTO_TEST_CASE(nothing_is_sent_until_the_user_agrees_and_only_on_that_button) {
    BOOST_TEST(!view.shown.commands.allows(Command::check_for_breaches));
    check(strong);
    check_for_breaches();
    BOOST_TEST(mentions(prompts.choices.at(0).text, "can ask range.example"));
    BOOST_TEST(server.take_requests().empty());

    prompts.action = "Check &Online";
    check_for_breaches();
    BOOST_TEST(view.shown.verdict.breaches == "This password was not found in any known breach.");
    BOOST_TEST(server.take_requests().size() == 1U);
    check(strong + "x");
    controller->run(Command::generate);
    BOOST_TEST(mentions(view.shown.verdict.breaches, "not checked"));
    BOOST_TEST(server.take_requests().empty());
    check_for_breaches();
    BOOST_TEST(prompts.choices.size() == 2U);
    BOOST_TEST(server.take_requests().size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_breach_changes_the_verdict_and_the_marks_and_is_spoken) {
    server.add(strong, 80'000);
    prompts.action = "Check &Online";
    controller->run(Command::use_nist);
    check(strong);
    BOOST_TEST(marks() == "++?");
    check_for_breaches();
    BOOST_TEST(marks() == "++-");
    BOOST_TEST(view.shown.verdict.title == "Change it");
    BOOST_TEST(prompts.spoken.back() == "This password was seen 80,000 times in breaches.");
    controller->edit_password("x");
    controller->edit_password(strong);
    BOOST_TEST(view.shown.verdict.title == "Change it");
}

BOOST_AUTO_TEST_CASE(a_fault_is_not_checked_and_can_be_tried_again) {
    prompts.action = "Check &Online";
    controller->edit_password(strong);
    server.fail_with(RangeFault::Kind::certificate);
    check_for_breaches();
    BOOST_TEST(mentions(view.shown.verdict.breaches, "not checked"));
    BOOST_TEST(mentions(view.shown.online_fault, "certificate"));
    BOOST_TEST(view.shown.breach_button == "Try &Again");
    server.mend();
    check_for_breaches();
    BOOST_TEST(view.shown.online_fault == "");
    BOOST_TEST(mentions(view.shown.verdict.breaches, "not found"));
}

BOOST_AUTO_TEST_CASE(cancel_and_an_edit_each_stop_the_request) {
    prompts.action = "Check &Online";
    server.hold(true);
    controller->edit_password(strong);
    controller->run(Command::check_for_breaches);
    BOOST_TEST(view.shown.asking_online);
    controller->run(Command::cancel);
    BOOST_TEST(!view.shown.asking_online);
    controller->run(Command::check_for_breaches);
    controller->edit_password("another");
    BOOST_TEST(!view.shown.asking_online);
    BOOST_TEST(mentions(view.shown.verdict.breaches, "not checked"));
}

BOOST_AUTO_TEST_CASE(a_download_is_offered_and_its_breach_does_not_wait_behind_the_prompt) {
    const ScratchFolder folder;
    write_bytes(folder / "pwned.txt", breach_text({{"monkey", 80'000}, {"dragon", 5}}));
    prompts.action = "Choose &File…";
    prompts.file_to_open = folder / "pwned.txt";
    controller->edit_password("dragon");
    check_for_breaches();
    BOOST_TEST(mentions(view.shown.verdict.breaches, "seen 5 times"));

    prompts.while_asking = [&] { BOOST_TEST(mentions(view.shown.verdict.breaches, "80,000")); };
    check("monkey");
    BOOST_TEST(mentions(prompts.requests.at(0).message, "seen 80,000 times"));
    BOOST_TEST(server.take_requests().empty());
}

BOOST_AUTO_TEST_SUITE_END()
