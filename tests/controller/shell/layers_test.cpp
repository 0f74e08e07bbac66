#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <set>
#include <sstream>

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(layers)

/// Fails for each file under `layer`, but not among `exceptions`, that includes from `forbidden`.
void forbid(const std::string& layer, const std::vector<std::string>& forbidden,
            const std::set<std::filesystem::path>& exceptions = {}) {
    int includes = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(suite_argument(0) + "/" + layer)) {
        if (!file.is_regular_file() || exceptions.contains(file.path().filename())) {
            continue;
        }
        std::istringstream source(read_bytes(file.path()));
        for (std::string line; std::getline(source, line);) {
            if (line.starts_with("#include ")) {
                ++includes;
                const std::string header = line.substr(std::string("#include <").size());
                for (const std::string& folder : forbidden) {
                    BOOST_CHECK_MESSAGE(!header.starts_with(folder), file.path() << ": " << line);
                }
            }
        }
    }
    BOOST_TEST(includes > 0);
}

/// Includes point view → controller → model, and never back.
BOOST_AUTO_TEST_CASE(no_include_points_the_wrong_way) {
    forbid("model", {"controller/", "view/", "tests/", "../"});
    forbid("controller", {"view/", "tests/", "../"});
    forbid("view/cli", {"view/gui/", "tests/", "../"});
    forbid("view/gui", {"view/cli/", "tests/", "../"});
}

BOOST_AUTO_TEST_CASE(only_the_gui_the_settings_file_and_the_converter_use_wxwidgets) {
    forbid("model", {"wx/", "gtk/"}, {"settings_file.cpp", "converter.cpp"});
    forbid("controller", {"wx/", "gtk/"});
    forbid("view/cli", {"wx/", "gtk/"});
}

BOOST_AUTO_TEST_SUITE_END()
