#include "tests/install/windows/installation.h"

#include "model/files/paths.h"
#include "tests/support/process.h"

#include <stdexcept>
#include <vector>

namespace parlor::test {
namespace {

constexpr const wchar_t* app_key = LR"(Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor)";

std::optional<std::string> read_registry(const wchar_t* key, const wchar_t* name) {
    std::vector<wchar_t> text(std::size_t{1} << 15);
    auto bytes = static_cast<DWORD>(text.size() * sizeof(wchar_t));
    if (RegGetValueW(HKEY_CURRENT_USER, key, name, RRF_RT_ANY | RRF_NOEXPAND, nullptr, text.data(),
                     &bytes) != ERROR_SUCCESS) {
        return std::nullopt;
    }
    return path_to_utf8(text.data());
}

std::wstring in_quotes(const std::filesystem::path& program) {
    return L'"' + program.native() + L'"';
}

std::wstring silent_setup() {
    return in_quotes(std::filesystem::absolute(path_from_utf8(suite_argument(0)))) + L" /S";
}

} // namespace

Installation::Installation()
    : settings(known_folder(FOLDERID_RoamingAppData) / "Parlor"),
      start_menu(known_folder(FOLDERID_Programs) / "Parlor"),
      desktop_shortcut(known_folder(FOLDERID_Desktop) / "Parlor.lnk"), path_as_found_(user_path()) {
    if (app_entry(L"DisplayName") || std::filesystem::exists(settings)) {
        throw std::runtime_error("These tests would remove this user's own Parlor or its scores.");
    }
}

Installation::~Installation() {
    if (app_entry(L"DisplayName")) {
        std::ignore = uninstall();
    }
    std::error_code ignored;
    std::filesystem::remove_all(settings, ignored);
    set_user_path(path_as_found_);
}

int Installation::install(const std::wstring& options) const {
    return run_command_line(silent_setup() + L" " + options + L" /D=" + folder.native());
}

int Installation::install_without_naming_a_folder() const {
    return run_command_line(silent_setup());
}

int Installation::uninstall(const std::wstring& options) const {
    // The uninstaller starts a copy of itself and returns at once. Doing that here lets us wait.
    const std::filesystem::path copy = scratch / "uninstall.exe";
    std::filesystem::remove(copy);
    std::filesystem::copy_file(folder / "uninstall.exe", copy);
    return run_command_line(in_quotes(copy) + L" /S " + options + L" _?=" + folder.native());
}

std::filesystem::path known_folder(REFKNOWNFOLDERID id) {
    wchar_t* text = nullptr;
    if (FAILED(SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &text))) {
        throw std::runtime_error("Windows does not know one of the user's folders.");
    }
    std::filesystem::path path = text;
    CoTaskMemFree(text);
    return path;
}

std::set<std::string> files_in(const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
        if (!entry.is_directory()) {
            names.insert(path_to_utf8(entry.path().lexically_relative(folder)));
        }
    }
    return names;
}

int run_command_line(std::wstring command_line, STARTUPINFOW startup) {
    PROCESS_INFORMATION process{};
    if (!CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                        &startup, &process)) {
        throw std::runtime_error("Cannot run " + path_to_utf8(command_line));
    }
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD exit_code = 0;
    GetExitCodeProcess(process.hProcess, &exit_code);
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return static_cast<int>(exit_code);
}

std::optional<std::string> app_entry(const wchar_t* name) {
    return read_registry(app_key, name);
}

std::optional<std::string> user_path() {
    return read_registry(L"Environment", L"Path");
}

void set_user_path(const std::optional<std::string>& value) {
    if (!value) {
        RegDeleteKeyValueW(HKEY_CURRENT_USER, L"Environment", L"Path");
        return;
    }
    const std::wstring text = path_from_utf8(*value).native();
    RegSetKeyValueW(HKEY_CURRENT_USER, L"Environment", L"Path", REG_EXPAND_SZ, text.c_str(),
                    static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t)));
}

} // namespace parlor::test
