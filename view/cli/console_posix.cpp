#include "view/cli/console.h"

#include "model/files/file_error.h"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace parlor::cli {
namespace {

constexpr std::array ending_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// A signal handler can reach nothing but globals.
termios terminal_as_found;
termios terminal_without_echo;

/// Returns 0, or the error number.
int write_fully(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

void restore_echo_and_end(int signal) {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_as_found);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A shell turns the echo back on while the program is suspended.
void hide_typing(int /*signal*/ = 0) {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_without_echo);
}

} // namespace

std::vector<std::string> start_console(int count, const NativeCharacter* const* arguments) {
    // A closed pipe and a file-size limit become errors of write(), which clean up after them.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments + std::min(count, 1), arguments + count};
}

void write_output(std::string_view text) {
    const int error = write_fully(STDOUT_FILENO, text);
    if (error == EPIPE) {
        throw OutputClosed();
    }
    if (error != 0) {
        throw FileError("write", "standard output",
                        std::error_code(error, std::generic_category()));
    }
}

void write_error(std::string_view text) noexcept {
    write_fully(STDERR_FILENO, text);
}

HiddenTyping::HiddenTyping() {
    if (::tcgetattr(STDIN_FILENO, &terminal_as_found) != 0) {
        return;
    }
    terminal_without_echo = terminal_as_found;
    terminal_without_echo.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    terminal_without_echo.c_lflag |= ECHONL;
    for (const int signal : ending_signals) {
        std::signal(signal, restore_echo_and_end);
    }
    std::signal(SIGCONT, hide_typing);
    hide_typing();
}

HiddenTyping::~HiddenTyping() {
    if (::isatty(STDIN_FILENO) != 0) {
        std::signal(SIGCONT, SIG_DFL);
        ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_as_found);
    }
}

} // namespace parlor::cli
