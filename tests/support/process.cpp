#include "tests/support/process.h"

#include "model/files/paths.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>
#include <boost/version.hpp>

#include <algorithm>
#include <csignal>
#include <thread>
#include <utility>

#ifdef _WIN32
#define __kernel_entry // Boost 1.74 expects this of MinGW's headers.
#else
#include <fcntl.h>
#endif
#if BOOST_VERSION < 108600
#include <boost/process.hpp>
namespace bp = boost::process;
#else
#define BOOST_PROCESS_USE_STD_FS
#include <boost/process/v1.hpp>
namespace bp = boost::process::v1;
#endif

namespace parlor::test {
namespace {

auto native(const std::string& text) {
    return path_from_utf8(text).native();
}

#ifdef _WIN32
/// Quoted so that the C runtime reads each word back unchanged. Boost would lose an empty one.
auto command_line(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char byte : word) {
            line.append(byte == '"' ? backslashes + 1 : 0, '\\') += byte;
            backslashes = byte == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += "\" ";
    }
    return bp::cmd(native(line));
}
#else
/// This process ignores SIGPIPE, and the program must not inherit that.
auto command_line(std::vector<std::string> command) {
    command.insert(command.begin(), {"/usr/bin/env", "--default-signal=PIPE"});
    // Boost takes front() of each word. The program still gets an empty one.
    std::ranges::replace(command, std::string(), std::string(1, '\0'));
    return command;
}
#endif

} // namespace

struct Process::Parts {
    ScratchFolder folder;
    bp::pipe input;
    bp::pipe output;
    bp::child child;
    std::string unread;

    bool read_more() {
        std::string block(1 << 16, '\0');
        const int count = output.read(block.data(), static_cast<int>(block.size()));
        unread.append(block, 0, static_cast<std::size_t>(count));
        return count > 0;
    }
};

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment)
    : parts_(std::make_unique<Parts>()) {
#ifdef _WIN32
    bp::wenvironment variables = boost::this_process::wenvironment();
#else
    bp::environment variables = boost::this_process::environment();
    std::signal(SIGPIPE, SIG_IGN);
    // A later program that inherited these ends would keep the pipes from closing.
    ::fcntl(parts_->input.native_sink(), F_SETFD, FD_CLOEXEC);
    ::fcntl(parts_->output.native_source(), F_SETFD, FD_CLOEXEC);
#endif
    for (const std::string& addition : environment) {
        const std::size_t equals = addition.find('=');
        variables[native(addition.substr(0, equals))] = native(addition.substr(equals + 1));
    }
    parts_->child = bp::child(command_line(command), variables, (bp::std_in < parts_->input),
                              (bp::std_out > parts_->output),
                              (bp::std_err > (parts_->folder / "errors").c_str()));
}

Process::~Process() = default; // Boost ends a child that is still running.

bool Process::write(std::string_view input) {
    try {
        for (int count = 1; count > 0 && !input.empty();) {
            count = parts_->input.write(input.data(), static_cast<int>(input.size()));
            input.remove_prefix(static_cast<std::size_t>(count));
        }
        return input.empty();
    } catch (const std::system_error&) {
        return false;
    }
}

void Process::close_input() {
    parts_->input.close();
}

std::string Process::read_line() {
    std::string& unread = parts_->unread;
    while (unread.find('\n') == std::string::npos) {
        if (!parts_->read_more()) {
            throw std::runtime_error("the output ended within a line: " + unread + errors());
        }
    }
    std::string line = unread.substr(0, unread.find('\n'));
    unread.erase(0, line.size() + 1);
    return line;
}

std::string Process::read_rest() {
    while (parts_->read_more()) {
    }
    return std::exchange(parts_->unread, {});
}

void Process::close_output() {
    parts_->output.close();
}

std::string Process::errors() const {
    return read_bytes(parts_->folder / "errors");
}

int Process::id() const {
    return parts_->child.id();
}

bool Process::is_running() {
    return parts_->child.running();
}

int Process::wait() {
    while (is_running()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
#ifndef _WIN32
    if (const int status = parts_->child.native_exit_code(); WIFSIGNALED(status)) {
        return 128 + WTERMSIG(status); // As a shell tells it: a hang-up must not pass for exit 1.
    }
#endif
    return parts_->child.exit_code();
}

void Process::kill() {
    if (is_running()) {
        parts_->child.terminate();
        wait();
    }
}

Outcome run(const std::vector<std::string>& command, std::string_view input,
            const std::vector<std::string>& environment) {
    Process process(command, environment);
    // Both pipes can fill, so one thread cannot serve them.
    std::thread writer([&] {
        process.write(input);
        process.close_input();
    });
    std::string output = process.read_rest();
    writer.join();
    return {process.wait(), std::move(output), process.errors()};
}

std::string suite_argument(int index) {
    const auto& suite = boost::unit_test::framework::master_test_suite();
    if (index + 1 >= suite.argc) {
        throw std::runtime_error("this suite needs arguments after --; run it through ctest");
    }
    return suite.argv[index + 1];
}

} // namespace parlor::test
