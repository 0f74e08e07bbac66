#include "tests/support/process.h"

#include "tests/support/scratch_folder.h"
#include "tests/support/spawn.h"

#include <boost/test/unit_test.hpp>

#include <thread>

namespace parlor::test {

struct Process::Parts {
    ScratchFolder folder;
    Child child;
    std::string unread;
    std::optional<int> exit_code;

    bool read_more() {
        std::string block(1 << 16, '\0');
        const std::size_t count = system_calls::read(child.output, block);
        unread.append(block, 0, count);
        return count > 0;
    }
};

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment)
    : parts_(std::make_unique<Parts>()) {
    parts_->child = spawn(command, environment, parts_->folder / "errors");
}

Process::~Process() {
    kill();
}

bool Process::write(std::string_view input) {
    try {
        system_calls::write(parts_->child.input, input);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void Process::close_input() {
    parts_->child.input = system_calls::Descriptor();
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
    parts_->child.output = system_calls::Descriptor();
}

std::string Process::errors() const {
    return read_bytes(parts_->folder / "errors");
}

int Process::id() const {
    return parts_->child.id;
}

bool Process::is_running() {
    if (!parts_->exit_code) {
        parts_->exit_code = reap(parts_->child);
    }
    return !parts_->exit_code;
}

int Process::wait() {
    while (is_running()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return *parts_->exit_code;
}

void Process::kill() {
    if (is_running()) {
        terminate(parts_->child);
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
