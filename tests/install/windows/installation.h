#pragma once

#include "tests/support/scratch_folder.h"

#include <windows.h>

#include <shlobj.h>

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace parlor::test {

/// A fixture that runs the real installer, and leaves nothing of Parlor behind.
class Installation {
public:
    Installation();
    ~Installation();

    /// Each runs silently and returns the exit code.
    [[nodiscard]] int install(const std::wstring& options = {}) const;
    [[nodiscard]] int install_without_naming_a_folder() const;
    [[nodiscard]] int uninstall(const std::wstring& options = {}) const;

    ScratchFolder scratch;
    std::filesystem::path folder = scratch / "Zoë's apps" / L"Parlor 日本";
    const std::filesystem::path settings;
    const std::filesystem::path start_menu;
    const std::filesystem::path desktop_shortcut;

private:
    const std::optional<std::string> path_as_found_;
};

[[nodiscard]] std::filesystem::path known_folder(REFKNOWNFOLDERID id);
/// Every file under a folder, relative to it. Empty if there is no such folder.
[[nodiscard]] std::set<std::string> files_in(const std::filesystem::path& folder);
/// Takes the command line as typed, since NSIS wants /D= without quotes.
int run_command_line(std::wstring command_line,
                     STARTUPINFOW startup = {.cb = sizeof(STARTUPINFOW)});

/// A value of Parlor's entry in Apps & Features.
[[nodiscard]] std::optional<std::string> app_entry(const wchar_t* name);
[[nodiscard]] std::optional<std::string> user_path();
void set_user_path(const std::optional<std::string>& value);

} // namespace parlor::test
