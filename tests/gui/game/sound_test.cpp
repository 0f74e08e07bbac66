#include "tests/gui/game/game_window.h"

#include <csignal>
#include <thread>

using namespace parlor::test;

namespace {

/// A PulseAudio server whose only speaker is a null sink, and a recording of that sink.
class Speaker {
public:
    Speaker()
        : server_(
              {"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
               "--disable-shm", "-L",
               "module-native-protocol-unix auth-anonymous=1 socket=" + socket(), "-L",
               "module-null-sink rate=22050 channels=1 format=s16le norewinds=1"},
              {"HOME=" + folder_.path().string(), "XDG_RUNTIME_DIR=" + folder_.path().string()}) {
        while (run({"pactl", "info"}, "", {address()}).exit_code != 0) {
            BOOST_REQUIRE_MESSAGE(server_.is_running(), server_.errors());
        }
        recorder_.emplace(std::vector<std::string>{"parec", "--device=null.monitor",
                                                   "--format=s16le", "--rate=22050", "--channels=1",
                                                   "--latency-msec=50",
                                                   (folder_ / "recording").string()},
                          std::vector{address()});
        BOOST_REQUIRE(listen_until([](const std::string& heard) { return !heard.empty(); }));
    }

    [[nodiscard]] std::string address() const { return "PULSE_SERVER=unix:" + socket(); }
    [[nodiscard]] int server_id() const { return server_.id(); }

    /// What is heard from now until a sound has come and gone; empty if none comes.
    std::string next_sound() {
        const bool heard_one = listen_until([](const std::string& heard) {
            const std::size_t last = heard.find_last_not_of('\0');
            return last != std::string::npos && heard.size() - last > bytes_per_second / 4;
        });
        std::string heard = unheard();
        position_ += heard.size();
        return heard_one ? heard : "";
    }

    /// Listens for a second more, and says whether all since the last sound was silence.
    bool stays_silent() {
        const std::size_t wanted = unheard().size() + bytes_per_second;
        return listen_until([&](const std::string& heard) { return heard.size() > wanted; }) &&
               unheard().find_first_not_of('\0') == std::string::npos;
    }

private:
    static constexpr std::size_t bytes_per_second = 2 * 22050;

    [[nodiscard]] std::string socket() const { return (folder_ / "socket").string(); }
    [[nodiscard]] std::string unheard() const {
        return read_bytes(folder_ / "recording").substr(position_);
    }

    bool listen_until(const std::function<bool(const std::string&)>& condition) const {
        for (int tries = 0; tries < 400 && !condition(unheard()); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        return condition(unheard());
    }

    ScratchFolder folder_;
    Process server_;
    std::optional<Process> recorder_;
    std::size_t position_ = 0;
};

/// Whether a good part of the named sound is in the recording, sample for sample.
bool holds_sound(const std::string& recording, const std::string& name) {
    if (under_wine()) { // Wine mixes the samples anew, so only that there was a sound can be told.
        return !recording.empty();
    }
    const std::string sound =
        read_bytes(std::filesystem::path(suite_argument(0)).parent_path().parent_path() /
                   "share/parlor/sounds" / (name + ".wav"));
    constexpr std::size_t piece = 500;
    std::size_t found = 0;
    for (std::size_t start = 0; start + piece < sound.size(); start += piece) {
        found += recording.find(sound.substr(start, piece)) != std::string::npos ? piece : 0;
    }
    return found > sound.size() / 4;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(sound, Profile)

BOOST_AUTO_TEST_CASE(each_verdict_has_its_own_audible_sound_until_muted) {
    Speaker speaker;
    save_round(*this);
    GameWindow game(*this, {speaker.address()});
    for (const auto& [guess, name] : {std::pair{"1", "too_low"},
                                      {"999", "too_high"},
                                      {"x", "not_a_number"},
                                      {"437", "new_record"}}) {
        game.guess(guess);
        BOOST_CHECK_MESSAGE(holds_sound(speaker.next_sound(), name), name);
    }
    BOOST_TEST(game.is_active("New Champion"));
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
    game.press("alt+s ctrl+shift+x");
    BOOST_TEST(holds_sound(speaker.next_sound(), "loss"));
    game.press("ctrl+d");
    game.guess(todays_number());
    BOOST_TEST(holds_sound(speaker.next_sound(), "win"));

    game.press("ctrl+m alt+s");
    game.guess("-1");
    BOOST_TEST(game.shows("-1  ▲ Too Low"));
    BOOST_TEST(speaker.stays_silent());
}

/// Every other test runs with no sound server at all. Wine itself waits for a server that hangs.
BOOST_AUTO_TEST_CASE(a_sound_server_that_hangs_holds_nothing_up, *linux_only) {
    const Speaker speaker;
    save_round(*this);
    GameWindow game(*this, {speaker.address()});
    ::kill(speaker.server_id(), SIGSTOP);
    game.guess("1");
    game.guess("2");
    BOOST_TEST(game.figure_is("Number of Guesses", "2"));
    game.press("ctrl+q");
    BOOST_TEST(game.exits());
}

BOOST_AUTO_TEST_SUITE_END()
