#pragma once

#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <functional>
#include <sstream>

// For the tests that read Parlor's own source.
namespace parlor::test {

inline std::filesystem::path source_root() {
    return suite_argument(0);
}

inline std::vector<std::string> lines_of(const std::filesystem::path& file) {
    std::vector<std::string> lines;
    std::istringstream source(read_bytes(file));
    for (std::string line; std::getline(source, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// Fails if the folder has no files.
inline void
for_each_line(const std::string& folder,
              const std::function<void(const std::filesystem::path&, const std::string&)>& visit) {
    int files = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_root() / folder)) {
        if (file.is_regular_file()) {
            ++files;
            for (const std::string& line : lines_of(file.path())) {
                visit(file.path(), line);
            }
        }
    }
    BOOST_TEST(files > 0, folder);
}

/// Every folder under controller/ but the shell's.
inline std::vector<std::string> tool_folders() {
    std::vector<std::string> tools;
    for (const auto& entry : std::filesystem::directory_iterator(source_root() / "controller")) {
        if (entry.is_directory() && entry.path().filename() != "shell") {
            tools.push_back(entry.path().filename().string());
        }
    }
    BOOST_TEST(tools.size() >= 3U);
    return tools;
}

} // namespace parlor::test
