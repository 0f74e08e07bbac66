#include "tests/gui/password/password_window.h"

#include <fmt/format.h>

using namespace parlor::test;

namespace {

/// The share of the bar's width that is coloured. All else in it is grey.
double filled_share(App& app) {
    const Bounds bar = app.window().find("Strength")->bounds;
    const std::string line = fmt::format("{}x1+{}+{}", bar.width, bar.x, bar.y + bar.height / 2);
    const std::string pixels =
        run({"import", "-silent", "-window", "root", "-crop", line, "-depth", "8", "rgb:-"}).output;
    BOOST_REQUIRE(std::ssize(pixels) == 3LL * bar.width);
    int coloured = 0;
    for (std::size_t pixel = 0; pixel < pixels.size(); pixel += 3) {
        const auto* first = reinterpret_cast<const unsigned char*>(&pixels[pixel]);
        const auto [least, most] = std::minmax_element(first, first + 3);
        coloured += *most - *least > 50 ? 1 : 0;
    }
    return static_cast<double>(coloured) / bar.width;
}

} // namespace

BOOST_FIXTURE_TEST_CASE(the_strength_bar_follows_a_paste, Profile) {
    PasswordWindow app(*this);
    app.put_on_clipboard("password");
    for (int round = 0; round < 3; ++round) {
        app.press("ctrl+g");
        BOOST_TEST(app.wait_for([&] { return filled_share(app) > 0.7; }));
        app.press("ctrl+a ctrl+v");
        BOOST_TEST(app.holds("Password", "password"));
        BOOST_TEST(app.wait_for([&] { return filled_share(app) < 0.3; }));
    }
}
