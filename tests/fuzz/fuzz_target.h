#pragma once

#include <cstddef>
#include <stdexcept>

/// libFuzzer's entry point, which each target defines.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);

namespace parlor::test {

/// Stops the fuzzer, or fails the replay, when a property does not hold.
inline void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

} // namespace parlor::test
