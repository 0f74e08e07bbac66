#pragma once

#include "model/files/system_calls.h"

#include <string>
#include <vector>

/// The system's side of Process.
namespace parlor::test {

struct Child {
    int id = 0;
    /// Only Windows needs more than the id.
    void* handle = nullptr;
    system_calls::Descriptor input;
    system_calls::Descriptor output;
};

[[nodiscard]] Child spawn(const std::vector<std::string>& command,
                          const std::vector<std::string>& environment,
                          const std::filesystem::path& error_file);
/// The exit code, once, or empty while the child runs. A signal gives 128 and its number.
[[nodiscard]] std::optional<int> reap(const Child& child);
void terminate(const Child& child);

} // namespace parlor::test
