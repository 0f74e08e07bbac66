#pragma once

#include "model/password/breaches/password_hashes.h"
#include "tests/support/process.h"

#include <fmt/format.h>

namespace parlor::test {

/// Runs range_server.py, whose opening lines explain these calls. For tests that run on Linux.
class RangeServer {
public:
    explicit RangeServer(const std::vector<std::string>& options = {})
        : process_(command_with(options)), url_(process_.read_line()) {}

    [[nodiscard]] const std::string& url() const { return url_; }
    /// For the environment of the program under test.
    [[nodiscard]] std::string variable() const { return "PARLOR_RANGE_URL=" + url_; }

    void add(std::string_view password, long long times) {
        tell(fmt::format("add {} {}", sha1_hex(password), times));
    }
    void fault(std::string_view name, int after = 0) {
        tell(fmt::format("fault {} {}", name, after));
    }
    void delay(double seconds) { tell(fmt::format("delay {}", seconds)); }
    /// A JSON list, which is "[]" if there were none since the last call.
    std::string take_requests() { return tell("requests"); }

private:
    static std::vector<std::string> command_with(std::vector<std::string> options) {
        options.insert(options.begin(), {"python3", PARLOR_RANGE_SERVER});
        return options;
    }

    std::string tell(const std::string& command) {
        process_.write(command + "\n");
        return process_.read_line();
    }

    Process process_;
    std::string url_;
};

} // namespace parlor::test
