#include "controller/shell/launch.h"
#include "controller/shell/placement.h"
#include "model/storage/memory_store.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(shell)

const std::vector<WindowText> made_up = all_windows(
    {{.word = "draw", .name = "&Draw", .purpose = "Make a picture", .files = FilesTaken::one},
     {.word = "sing", .name = "&Sing", .purpose = "Make a song"}});

BOOST_AUTO_TEST_CASE(the_list_of_tools_makes_the_menu_and_the_help) {
    const auto row = std::ranges::find(made_up[1].commands, "&Sing", &CommandRow::label);
    BOOST_REQUIRE(row != made_up[1].commands.end());
    BOOST_TEST(row->shortcut == "Ctrl+2");
    BOOST_CHECK(row->id == static_cast<OpenWindow>(2));
    BOOST_TEST(made_up[0].help.at(0).text.find("Sing: Make a song") != std::string::npos);
    const std::vector<KeyHelp> keys = keys_of(made_up[1]);
    const auto key = std::ranges::find(keys, "Ctrl+2", &KeyHelp::keys);
    BOOST_TEST((key != keys.end() && key->help == "Make a song"));
}

BOOST_AUTO_TEST_CASE(an_argument_opens_its_tool_and_a_wrong_one_is_named) {
    BOOST_CHECK(std::get<Launch>(read_launch({}, made_up, "1")).window == OpenWindow::home);
    BOOST_CHECK(std::get<Launch>(read_launch({"sing"}, made_up, "1")).window ==
                static_cast<OpenWindow>(2));
    BOOST_TEST(std::get<LaunchReply>(read_launch({"--version"}, made_up, "1.2")).text ==
               "parlor 1.2");
    BOOST_TEST(std::get<LaunchReply>(read_launch({"-h"}, made_up, "1"))
                   .text.starts_with("Usage: parlor [draw [FILE] | sing]\n"));
    const auto reply = std::get<LaunchReply>(read_launch({"chess"}, made_up, "1"));
    BOOST_TEST(reply.exit_code == 2);
    BOOST_TEST(reply.text.starts_with("parlor: there is no tool \"chess\"."));
}

BOOST_AUTO_TEST_CASE(one_file_may_follow_a_tool_that_opens_files) {
    const auto launch = std::get<Launch>(read_launch({"draw", "a cat.png"}, made_up, "1"));
    BOOST_CHECK(launch.window == static_cast<OpenWindow>(1));
    BOOST_CHECK(launch.files == std::vector<std::filesystem::path>{"a cat.png"});
    BOOST_TEST(std::get<Launch>(read_launch({"draw"}, made_up, "1")).files.empty());
    BOOST_TEST(std::get<LaunchReply>(read_launch({"draw", "--help"}, made_up, "1")).exit_code == 0);
    BOOST_TEST(std::get<LaunchReply>(read_launch({"draw", "a", "b"}, made_up, "1"))
                   .text.starts_with("parlor: name one file at most."));
    BOOST_TEST(std::get<LaunchReply>(read_launch({"sing", "a"}, made_up, "1")).exit_code == 2);
}

BOOST_AUTO_TEST_CASE(each_window_has_its_own_saved_place) {
    MemoryStore store;
    save_placement(store, "game", {{-10, 20, 700, 400}, true});
    const Placement saved = saved_placement(store, "game").value();
    BOOST_CHECK((saved.bounds == Area{-10, 20, 700, 400} && saved.maximised));
    BOOST_TEST(!saved_placement(store, "home"));
}

BOOST_AUTO_TEST_CASE(a_window_always_opens_wholly_on_a_screen) {
    const std::vector<Area> screens = {{0, 0, 1000, 700}, {1000, 0, 2000, 1000}};
    BOOST_CHECK((fit_on_screen({1500, 50, 600, 400}, screens) == Area{1500, 50, 600, 400}));
    BOOST_CHECK((fit_on_screen({-50, 600, 600, 400}, screens) == Area{0, 300, 600, 400}));
    BOOST_CHECK((fit_on_screen({1500, 50, 600, 400}, {screens[0]}) == Area{200, 150, 600, 400}));
    BOOST_CHECK((fit_on_screen({INT_MAX, INT_MIN, 9000, 9000}, screens) == screens[0]));
}

BOOST_AUTO_TEST_SUITE_END()
