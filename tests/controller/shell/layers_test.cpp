#include "tests/controller/shell/source_tree.h"

#include <set>

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(layers)

/// Fails for each file under `folder` that includes from `forbidden`. An exception is the name of a
/// file, or of the folder that it lies in.
void forbid(const std::string& folder, const std::vector<std::string>& forbidden,
            const std::set<std::filesystem::path>& exceptions = {}) {
    for_each_line(folder, [&](const std::filesystem::path& file, const std::string& line) {
        if (line.starts_with("#include ") && !exceptions.contains(file.filename()) &&
            !exceptions.contains(file.parent_path().filename())) {
            const std::string header = line.substr(std::string("#include <").size());
            for (const std::string& start : forbidden) {
                BOOST_CHECK_MESSAGE(!header.starts_with(start), file << ": " << line);
            }
        }
    });
}

/// Includes point view → controller → model, and never back.
BOOST_AUTO_TEST_CASE(no_include_points_the_wrong_way) {
    forbid("model", {"controller/", "view/", "tests/", "../"});
    forbid("controller", {"view/", "tests/", "../"});
    forbid("view/cli", {"view/gui/", "tests/", "../"});
    forbid("view/gui", {"view/cli/", "tests/", "../"});
    forbid("view/gui/widgets", {"view/gui/shell/"});
    forbid("view/gui/platform", {"view/gui/shell/", "view/gui/widgets/"});
    forbid("model/text", {"model/storage/"});
    forbid("model/files", {"model/storage/", "model/text/"});
}

BOOST_AUTO_TEST_CASE(only_the_gui_and_a_little_plumbing_use_wxwidgets) {
    forbid("model", {"wx/", "gtk/"},
           {"named_encoding.cpp", "settings_file.cpp", "text_decoder.cpp", "zip_reader.cpp"});
    forbid("controller", {"wx/", "gtk/"});
    forbid("view/cli", {"wx/", "gtk/"});
}

BOOST_AUTO_TEST_CASE(the_shell_includes_no_tool) {
    std::vector<std::string> of_tools;
    for (const std::string& tool : tool_folders()) {
        for (const char* layer : {"model/", "controller/", "view/gui/"}) {
            of_tools.push_back(layer + tool + "/");
        }
    }
    for (const char* shared :
         {"controller/shell", "view/gui/shell", "view/gui/widgets", "view/gui/platform",
          "model/files", "model/jobs", "model/storage", "model/text"}) {
        forbid(shared, of_tools, {"passwords"});
    }
    // The words that the checker and the audit share are about the checker's model.
    std::erase(of_tools, "model/password/");
    forbid("controller/shell/passwords", of_tools);
}

BOOST_AUTO_TEST_CASE(no_tool_includes_the_controller_or_view_of_another) {
    for (const std::string& tool : tool_folders()) {
        for (const std::string& other : tool_folders()) {
            if (other != tool) {
                const std::vector forbidden = {"controller/" + other + "/",
                                               "view/gui/" + other + "/"};
                forbid("controller/" + tool, forbidden);
                forbid("view/gui/" + tool, forbidden);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_tool_has_the_same_files) {
    for (const std::string& tool : tool_folders()) {
        for (const char* file : {"commands.h", "controller.h", "state.h", "view.h", "words.h"}) {
            BOOST_TEST(exists(source_root() / "controller" / tool / file), tool << "/" << file);
        }
        BOOST_TEST(exists(source_root() / "view/gui" / tool / "frame.cpp"), tool);
    }
}

BOOST_AUTO_TEST_SUITE_END()
