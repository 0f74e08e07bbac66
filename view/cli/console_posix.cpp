#include "view/cli/console.h"

#include "model/files/file_error.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

namespace parlor::cli {
namespace {

/// These leave the program running, or stop it only when it is in the background already.
constexpr std::array harmless_signals = {SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGTTIN, SIGTTOU};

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

/// In the background, the terminal and what is typed at it are another program's.
bool has_terminal() {
    const pid_t owner = ::tcgetpgrp(STDIN_FILENO);
    return owner <= 0 || owner == ::getpgrp();
}

/// A shell turns the echo back on while the program is suspended.
void hide_typing_again(int /*signal*/ = 0) {
    if (has_terminal()) {
        ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_without_echo);
    }
}

void give_terminal_back() {
    if (has_terminal()) {
        ::tcflush(STDIN_FILENO, TCIFLUSH);
        ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_as_found);
    }
}

using SignalHandler = void (*)(int);

/// Leaves alone a signal that is dealt with otherwise, such as SIGHUP under nohup.
void replace_handler(int signal, SignalHandler old_handler, SignalHandler new_handler) {
    struct sigaction action {};
    if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == old_handler) {
        action.sa_handler = new_handler;
        action.sa_flags = SA_NODEFER | SA_RESTART;
        ::sigaction(signal, &action, nullptr);
    }
}

void leave_prompt(int signal) {
    give_terminal_back();
    replace_handler(signal, leave_prompt, SIG_DFL);
    std::raise(signal);
    // Only a suspended program gets this far.
    replace_handler(signal, SIG_DFL, leave_prompt);
    hide_typing_again();
}

/// A closed stream's number would go to the next file that is opened, and so would its text.
/// What takes its place here can be neither read nor written, just as before.
void reserve_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/", O_PATH);
        }
    }
}

} // namespace

std::vector<std::string> start_console(int count, const NativeCharacter* const* arguments) {
    reserve_closed_streams();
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
        throw FileError(FileAction::write, standard_stream,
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
    for (int signal = 1; signal < NSIG; ++signal) {
        if (std::ranges::count(harmless_signals, signal) == 0) {
            replace_handler(signal, SIG_DFL, leave_prompt);
        }
    }
    replace_handler(SIGCONT, SIG_DFL, hide_typing_again);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &terminal_without_echo);
}

HiddenTyping::~HiddenTyping() {
    if (::isatty(STDIN_FILENO) != 0) {
        replace_handler(SIGCONT, hide_typing_again, SIG_DFL);
        for (int signal = 1; signal < NSIG; ++signal) {
            replace_handler(signal, leave_prompt, SIG_DFL);
        }
        give_terminal_back();
    }
}

} // namespace parlor::cli
