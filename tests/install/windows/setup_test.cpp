// What the installer and the uninstaller do to a user's files, shortcuts and registry.

#include "model/files/paths.h"
#include "tests/install/windows/installation.h"
#include "tests/support/process.h"

#include <boost/test/unit_test.hpp>

#include <array>

namespace parlor::test {
namespace {

using Names = std::set<std::string>;
using std::filesystem::exists;

constexpr int parlor_is_running = 3;
constexpr int cannot_write = 4;

/// The command that a shortcut runs.
std::string shortcut_command(const std::filesystem::path& shortcut) {
    CoInitialize(nullptr);
    IShellLinkW* link = nullptr;
    IPersistFile* file = nullptr;
    BOOST_REQUIRE(SUCCEEDED(
        CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&link))));
    BOOST_REQUIRE(SUCCEEDED(link->QueryInterface(IID_PPV_ARGS(&file))));
    BOOST_REQUIRE(SUCCEEDED(file->Load(shortcut.c_str(), STGM_READ)));
    std::array<wchar_t, MAX_PATH> program{};
    std::array<wchar_t, MAX_PATH> arguments{};
    link->GetPath(program.data(), MAX_PATH, nullptr, 0);
    link->GetArguments(arguments.data(), MAX_PATH);
    file->Release();
    link->Release();
    return path_to_utf8(program.data()) + " " + path_to_utf8(arguments.data());
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(setup, Installation)

BOOST_AUTO_TEST_CASE(the_installer_is_under_12_mb) {
    BOOST_TEST(std::filesystem::file_size(path_from_utf8(suite_argument(0))) < 12'000'000U);
}

BOOST_AUTO_TEST_CASE(installs_both_programs_the_sounds_and_the_notices) {
    BOOST_REQUIRE(install() == 0);
    for (const char* name : {"parlor.exe", "parlor-cli.exe", "uninstall.exe", "LICENSE.txt"}) {
        BOOST_TEST(exists(folder / name), name);
    }
    BOOST_TEST(files_in(folder / "sounds").size() >= 6U);

    BOOST_TEST((files_in(folder / "locale/ru/LC_MESSAGES") == Names{"parlor.mo", "wxstd.mo"}));
    const std::string notices = read_bytes(folder / "third-party-notices.txt");
    for (const char* words :
         {"wxWindows Library Licence, Version 3.1", "Mark Burnett", "Kevin Atkinson",
          "Electronic Frontier Foundation", "mingw-w64 project", "GCC RUNTIME LIBRARY EXCEPTION",
          "Igor Pavlov", "Common Public License", "Björn Höhrmann"}) {
        BOOST_TEST(notices.find(words) != std::string::npos, words);
    }
    BOOST_TEST(notices.find("was not available") == std::string::npos);
}

/// No administrator is needed there, or for the entry, which is under HKEY_CURRENT_USER.
BOOST_AUTO_TEST_CASE(the_default_folder_is_the_users_own) {
    folder = known_folder(FOLDERID_LocalAppData) / "Programs" / "Parlor";
    BOOST_REQUIRE(install_without_naming_a_folder() == 0);
    BOOST_TEST(exists(folder / "parlor.exe"));
}

BOOST_AUTO_TEST_CASE(apps_and_features_lists_parlor) {
    BOOST_REQUIRE(install() == 0);
    BOOST_TEST(app_entry(L"DisplayName").value() == "Parlor");
    BOOST_TEST(app_entry(L"DisplayVersion").value() == suite_argument(1));
    BOOST_TEST(app_entry(L"UninstallString").value() ==
               '"' + path_to_utf8(folder / "uninstall.exe") + '"');
}

BOOST_AUTO_TEST_CASE(the_start_menu_opens_parlor_and_each_tool) {
    folder = scratch / "Zoë's apps"; // Wine keeps a shortcut's target in the ANSI code page.
    BOOST_REQUIRE(install() == 0);
    const std::string program = path_to_utf8(folder / "parlor.exe");
    BOOST_TEST(files_in(start_menu).size() == 5U);
    BOOST_TEST(shortcut_command(start_menu / "Parlor.lnk") == program + " ");
    BOOST_TEST(shortcut_command(start_menu / "Guess the Number.lnk") == program + " game");
    BOOST_TEST(shortcut_command(start_menu / "Pig Latin.lnk") == program + " translate");
    BOOST_TEST(shortcut_command(start_menu / "Password Checker.lnk") == program + " password");
    BOOST_TEST(shortcut_command(start_menu / "Audit.lnk") == program + " audit");
}

/// A shortcut names its icon by its place in the program, and wxWidgets' own come after Parlor's.
BOOST_AUTO_TEST_CASE(the_program_has_an_icon_for_each_shortcut) {
    BOOST_REQUIRE(install() == 0);
    const HMODULE program =
        LoadLibraryExW((folder / "parlor.exe").c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE);
    for (std::size_t place = 0; place < files_in(start_menu).size(); ++place) {
        const std::wstring name = L"APP_" + std::to_wstring(place);
        BOOST_TEST(FindResourceW(program, name.c_str(), RT_GROUP_ICON) != nullptr,
                   "icon " << place);
    }
    FreeLibrary(program);
}

/// They are off at first, and a later version keeps the choice.
BOOST_AUTO_TEST_CASE(the_desktop_shortcut_and_path_are_optional) {
    set_user_path(std::nullopt);
    BOOST_REQUIRE(install() == 0);
    BOOST_TEST(!exists(desktop_shortcut));
    BOOST_TEST(!user_path());

    for (const wchar_t* options : {L"/DESKTOP /ADDTOPATH", L""}) {
        BOOST_REQUIRE(install(options) == 0);
        BOOST_TEST(exists(desktop_shortcut));
        BOOST_TEST(user_path().value() == path_to_utf8(folder));
    }
}

/// NSIS's own strings would cut it at 1,024 characters.
BOOST_AUTO_TEST_CASE(a_long_path_comes_through_whole) {
    std::string before = "%USERPROFILE%\\bin";
    while (before.size() < 5000) {
        before += ";C:\\Zoë\\" + std::to_string(before.size());
    }
    // A longer entry that starts like ours is not ours.
    before += ";" + path_to_utf8(folder / "tools");
    set_user_path(before);

    BOOST_REQUIRE(install(L"/ADDTOPATH") == 0);
    BOOST_TEST(user_path().value() == before + ";" + path_to_utf8(folder));
    set_user_path(user_path().value() + ";C:\\later");
    BOOST_REQUIRE(uninstall() == 0);
    BOOST_TEST(user_path().value() == before + ";C:\\later");
}

BOOST_AUTO_TEST_CASE(a_path_entry_that_the_user_made_stays_theirs) {
    set_user_path(path_to_utf8(folder));
    BOOST_REQUIRE(install(L"/ADDTOPATH") == 0);
    BOOST_REQUIRE(uninstall() == 0);
    BOOST_TEST(user_path().value() == path_to_utf8(folder));
}

BOOST_AUTO_TEST_CASE(installing_again_replaces_the_programs_and_keeps_the_rest) {
    BOOST_REQUIRE(install() == 0);
    const std::string program = read_bytes(folder / "parlor.exe");
    write_bytes(folder / "parlor.exe", "an older version");
    write_bytes(folder / "mine.txt", "mine");
    write_bytes(settings / "parlor.ini", "the champion");

    BOOST_REQUIRE(install_without_naming_a_folder() == 0);
    BOOST_TEST((read_bytes(folder / "parlor.exe") == program));
    BOOST_TEST(read_bytes(folder / "mine.txt") == "mine");
    BOOST_TEST(read_bytes(settings / "parlor.ini") == "the champion");
}

/// Apps & Features has one entry, so a copy left behind could not be found again.
BOOST_AUTO_TEST_CASE(installing_elsewhere_removes_the_older_copy) {
    BOOST_REQUIRE(install() == 0);
    const std::filesystem::path older = std::exchange(folder, scratch / "elsewhere");
    BOOST_REQUIRE(install() == 0);
    BOOST_TEST(exists(folder / "parlor.exe"));
    BOOST_TEST(!exists(older));
}

BOOST_AUTO_TEST_CASE(nothing_changes_while_a_program_runs) {
    BOOST_REQUIRE(install() == 0);
    write_bytes(folder / "LICENSE.txt", "from the older version");
    const Names before = files_in(folder);
    Process running({path_to_utf8(folder / "parlor-cli.exe"), "translate"});
    running.write("pig\n");
    BOOST_REQUIRE(running.read_line() == "igpay");

    BOOST_TEST(install() == parlor_is_running);
    BOOST_TEST(uninstall() == parlor_is_running);
    BOOST_TEST((files_in(folder) == before));
    BOOST_TEST(read_bytes(folder / "LICENSE.txt") == "from the older version");
    BOOST_TEST(app_entry(L"DisplayName").has_value());
}

BOOST_AUTO_TEST_CASE(a_folder_that_cannot_be_made_leaves_the_older_copy_whole) {
    BOOST_REQUIRE(install() == 0);
    write_bytes(scratch / "a file", "");
    const std::filesystem::path older = folder;
    for (const std::filesystem::path& impossible :
         {scratch / "a file" / "Parlor", {"Q:\\no such drive"}, {"relative"}}) {
        folder = impossible;
        BOOST_TEST(install() == cannot_write, folder);
    }
    folder = older;
    BOOST_TEST(exists(folder / "parlor.exe"));
}

BOOST_AUTO_TEST_CASE(uninstalling_removes_all_that_was_installed) {
    set_user_path(std::nullopt);
    BOOST_REQUIRE(install(L"/DESKTOP /ADDTOPATH") == 0);
    BOOST_REQUIRE(uninstall() == 0);
    BOOST_TEST(!exists(folder));
    BOOST_TEST(!exists(start_menu));
    BOOST_TEST(!exists(desktop_shortcut));
    BOOST_TEST(!app_entry(L"DisplayName"));
    BOOST_TEST(!user_path());
}

BOOST_AUTO_TEST_CASE(uninstalling_keeps_the_scores_and_the_users_files) {
    write_bytes(folder / "letter.txt", "here before Parlor");
    BOOST_REQUIRE(install() == 0);
    write_bytes(folder / "sounds" / "mine.wav", "added later");
    write_bytes(settings / "parlor.ini", "the champion");

    BOOST_REQUIRE(uninstall() == 0);
    BOOST_TEST((files_in(folder) == Names{"letter.txt", "sounds\\mine.wav"}));
    BOOST_TEST(read_bytes(settings / "parlor.ini") == "the champion");
}

BOOST_AUTO_TEST_CASE(the_scores_go_when_asked) {
    BOOST_REQUIRE(install() == 0);
    for (const char* name : {"parlor.ini", "parlor.ini.lock", "parlor.ini.damaged-1"}) {
        write_bytes(settings / name, "");
    }
    BOOST_REQUIRE(uninstall(L"/REMOVESCORES") == 0);
    BOOST_TEST(!exists(settings));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace parlor::test
