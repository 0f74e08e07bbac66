#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::test {

/// A running program with pipes to its input and output. It is killed when this goes away.
class Process {
public:
    /// `command` is the program and its arguments, in UTF-8. `environment` holds NAME=VALUE
    /// additions to this process's own.
    explicit Process(const std::vector<std::string>& command,
                     const std::vector<std::string>& environment = {});
    ~Process();

    /// False once the program has stopped reading.
    bool write(std::string_view input);
    void close_input();
    /// Waits for a line and returns it without its end. Throws if the output ends first.
    std::string read_line();
    /// Waits for the output to end.
    std::string read_rest();
    void close_output();
    /// All that it has written to standard error so far.
    [[nodiscard]] std::string errors() const;

    [[nodiscard]] int id() const;
    [[nodiscard]] bool is_running();
    /// Waits for the exit code.
    int wait();
    /// Ends it at once, as a crash would.
    void kill();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

struct Outcome {
    int exit_code;
    std::string output;
    std::string errors;
};

/// Runs a program to its end.
Outcome run(const std::vector<std::string>& command, std::string_view input = {},
            const std::vector<std::string>& environment = {});

/// What follows "--" on the test program's command line, from 0.
[[nodiscard]] std::string suite_argument(int index);

} // namespace parlor::test
