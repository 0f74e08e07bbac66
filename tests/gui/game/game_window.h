#pragma once

#include "controller/game/real_world.h"
#include "tests/gui/driver/app.h"

#include <fmt/format.h>

namespace parlor::test {

inline const std::string game_title = "Guess the Number – Parlor";
inline const std::string guess_box = "Your guess";

/// The game's window, as a player uses it.
class GameWindow : public App {
public:
    explicit GameWindow(const Profile& profile, const std::vector<std::string>& environment = {})
        : App(profile, {"game"}, environment) {}

    void guess(const std::string& text) {
        type(text);
        press("Return");
    }

    /// For a round in which a guess has been made.
    void give_up() {
        press("ctrl+shift+x");
        BOOST_TEST(is_active("End This Round?"));
        click("Give Up");
        BOOST_REQUIRE(is_active(game_title));
    }

    void take_hint() {
        press("ctrl+h");
        BOOST_TEST(is_active("Take a Hint?"));
        click("Take the Hint");
        BOOST_REQUIRE(is_active(game_title));
    }

    /// The value that stands beside a name, as "Best Score" has.
    [[nodiscard]] Answer figure_is(const std::string& name, const std::string& value) {
        return eventually([&](const Window& shown) {
            const auto label = std::ranges::find(shown.controls, name, &Control::name);
            return shown.controls.end() - label > 1 && label[1].name == value;
        });
    }
};

inline std::string todays_number() {
    return std::to_string(daily_secret(GameKind::classic, game::real_world().today()).number);
}

/// Leaves a round in play whose number the test knows, as a player who quit would.
inline void save_round(const Profile& profile, const std::string& more_settings = {},
                       const std::string& round = "classic 437") {
    write_bytes(
        profile.settings_file(),
        fmt::format("[rounds]\nslot1={} ordinary 2026-03-14 unhinted\n{}", round, more_settings));
}

/// The same for a round that is not Classic's, given as far as its kind.
inline void save_other_round(const Profile& profile, const std::string& round) {
    write_bytes(profile.settings_file(),
                fmt::format("[rounds]\ngame1={} 2026-03-14 unhinted\n", round));
}

} // namespace parlor::test
