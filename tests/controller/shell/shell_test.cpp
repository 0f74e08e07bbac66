#include "controller/shell/launch.h"
#include "controller/shell/placement.h"
#include "model/storage/memory_store.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(shell)

BOOST_AUTO_TEST_CASE(an_argument_opens_its_tool_and_a_wrong_one_is_named) {
    BOOST_CHECK(std::get<WindowId>(read_launch({}, "1")) == WindowId::home);
    BOOST_CHECK(std::get<WindowId>(read_launch({"translate"}, "1")) == WindowId::translator);
    BOOST_TEST(std::get<LaunchReply>(read_launch({"--version"}, "1.2")).text == "parlor 1.2");
    const auto reply = std::get<LaunchReply>(read_launch({"chess"}, "1"));
    BOOST_TEST(reply.exit_code == 2);
    BOOST_TEST(reply.text.starts_with("parlor: there is no tool \"chess\"."));
}

BOOST_AUTO_TEST_CASE(each_window_has_its_own_saved_place) {
    MemoryStore store;
    save_placement(store, WindowId::game, {{-10, 20, 700, 400}, true});
    const Placement saved = saved_placement(store, WindowId::game).value();
    BOOST_CHECK((saved.bounds == Area{-10, 20, 700, 400} && saved.maximised));
    BOOST_TEST(!saved_placement(store, WindowId::home));
}

BOOST_AUTO_TEST_CASE(a_window_always_opens_wholly_on_a_screen) {
    const std::vector<Area> screens = {{0, 0, 1000, 700}, {1000, 0, 2000, 1000}};
    BOOST_CHECK((fit_on_screen({1500, 50, 600, 400}, screens) == Area{1500, 50, 600, 400}));
    BOOST_CHECK((fit_on_screen({-50, 600, 600, 400}, screens) == Area{0, 300, 600, 400}));
    BOOST_CHECK((fit_on_screen({1500, 50, 600, 400}, {screens[0]}) == Area{200, 150, 600, 400}));
    BOOST_CHECK((fit_on_screen({INT_MAX, INT_MIN, 9000, 9000}, screens) == screens[0]));
}

BOOST_AUTO_TEST_SUITE_END()
