#include "tests/cli/run_cli.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

using namespace parlor::test;

namespace {

/// `parlor-cli check` waiting at its prompt on a terminal of its own, and free to dump core.
class Prompt {
public:
    Prompt() {
        BOOST_REQUIRE(::openpty(&keyboard_, &terminal_, nullptr, nullptr, nullptr) == 0);
        const std::string program = absolute(std::filesystem::path(cli_program()));
        id_ = ::fork();
        if (id_ == 0) {
            become_check(program);
        }
        wait_for("Enter).\r\n");
    }
    ~Prompt() {
        if (id_ > 0) {
            ::kill(id_, SIGKILL);
            ::waitpid(id_, nullptr, 0);
        }
        ::close(keyboard_);
        ::close(terminal_);
    }
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;

    void type(std::string_view keys) const {
        BOOST_REQUIRE(::write(keyboard_, keys.data(), keys.size()) == std::ssize(keys));
    }

    /// Returns all that has appeared on the screen since the last call.
    std::string wait_for(std::string_view text) const {
        std::string screen;
        for (char byte = 0; !screen.ends_with(text); screen += byte) {
            BOOST_REQUIRE(::read(keyboard_, &byte, 1) == 1);
        }
        return screen;
    }

    /// Returns the status with which the program ends or stops.
    int interrupt(int signal) {
        ::kill(id_, signal);
        int status = 0;
        ::waitpid(id_, &status, WUNTRACED);
        id_ = WIFSTOPPED(status) ? id_ : 0;
        return status;
    }

    void resume() const {
        ::kill(id_, SIGCONT);
        while (echoes()) {
            ::usleep(1000);
        }
    }

    /// What a shell would be given if Enter were pressed now.
    [[nodiscard]] std::string next_command() const {
        type("\n");
        std::array<char, 100> line{};
        return {line.data(), static_cast<std::size_t>(::read(terminal_, line.data(), line.size()))};
    }

    [[nodiscard]] bool echoes() const {
        termios modes{};
        ::tcgetattr(terminal_, &modes);
        return (modes.c_lflag & ECHO) != 0;
    }

    [[nodiscard]] bool left_a_file() const { return !is_empty(folder_.path()); }

private:
    [[noreturn]] void become_check(const std::string& program) const {
        // A group of its own, under this process, is one that the system lets a signal suspend.
        ::setpgid(0, 0);
        for (int signal = 1; signal < NSIG; ++signal) {
            std::signal(signal, SIG_DFL);
        }
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            ::dup2(terminal_, stream);
        }
        rlimit core{};
        ::getrlimit(RLIMIT_CORE, &core);
        core.rlim_cur = core.rlim_max;
        ::setrlimit(RLIMIT_CORE, &core);
        if (::chdir(folder_.path().c_str()) == 0) {
            ::execl(program.c_str(), program.c_str(), "check", nullptr);
        }
        ::_exit(127);
    }

    ScratchFolder folder_;
    int keyboard_ = -1;
    int terminal_ = -1;
    pid_t id_ = 0;
};

} // namespace

BOOST_AUTO_TEST_SUITE(terminal, *boost::unit_test::timeout(120))

BOOST_AUTO_TEST_CASE(a_signal_leaves_no_password_for_the_shell_or_in_a_core_dump) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGUSR1, SIGALRM}) {
        Prompt prompt;
        prompt.type("first\nhalf-typed");
        BOOST_TEST(prompt.wait_for("at once\r\n").find("first") == std::string::npos);
        const int status = prompt.interrupt(signal);
        BOOST_TEST(WTERMSIG(status) == signal);
        BOOST_TEST((!WCOREDUMP(status) && !prompt.left_a_file()));
        BOOST_TEST(prompt.echoes());
        BOOST_TEST(prompt.next_command() == "\n");
    }
}

BOOST_AUTO_TEST_CASE(suspending_discards_the_typing_and_resuming_hides_it_again) {
    Prompt prompt;
    for (int time = 0; time < 2; ++time) {
        prompt.type("first\nhalf-typed");
        prompt.wait_for("at once\r\n");
        BOOST_REQUIRE(WIFSTOPPED(prompt.interrupt(SIGTSTP)));
        BOOST_TEST(prompt.echoes());
        BOOST_TEST(prompt.next_command() == "\n");
        prompt.resume();
    }
}

BOOST_AUTO_TEST_SUITE_END()
