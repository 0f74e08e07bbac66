#pragma once

#include "tests/support/scratch_folder.h"

#include <string>
#include <vector>

namespace parlor::test {

/// Lets a test put a Linux program's clocks forward, through libfaketime, instead of waiting.
class FakeClock {
public:
    FakeClock() { advance(0); }

    /// Start the program with this.
    [[nodiscard]] std::vector<std::string> environment() const {
        return {"LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1", "FAKETIME_NO_CACHE=1",
                "FAKETIME_TIMESTAMP_FILE=" + (folder_ / "offset").string()};
    }

    /// The program notices when it next wakes, as it does whenever its window is read.
    void advance(int seconds) {
        seconds_ahead_ += seconds;
        // It must never read a half-written file.
        write_bytes(folder_ / "next", "+" + std::to_string(seconds_ahead_) + "\n");
        std::filesystem::rename(folder_ / "next", folder_ / "offset");
    }

private:
    ScratchFolder folder_;
    int seconds_ahead_ = 0;
};

} // namespace parlor::test
