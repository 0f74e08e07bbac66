// The installed programs, as Windows sees them.

#include "model/files/paths.h"
#include "tests/install/windows/installation.h"
#include "tests/support/process.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/test/unit_test.hpp>

namespace parlor::test {
namespace {

/// A program mapped into memory, but not run.
class Image {
public:
    explicit Image(const std::filesystem::path& program)
        : module_(LoadLibraryExW(program.c_str(), nullptr, DONT_RESOLVE_DLL_REFERENCES)) {
        BOOST_REQUIRE(module_ != nullptr);
    }
    ~Image() { FreeLibrary(module_); }

    [[nodiscard]] const IMAGE_NT_HEADERS& headers() const {
        return *at<IMAGE_NT_HEADERS>(static_cast<DWORD>(at<IMAGE_DOS_HEADER>(0)->e_lfanew));
    }

    [[nodiscard]] std::vector<std::string> needed_dlls() const {
        const auto& table = headers().OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT];
        std::vector<std::string> names;
        for (auto* dll = at<IMAGE_IMPORT_DESCRIPTOR>(table.VirtualAddress); dll->Name != 0; ++dll) {
            names.push_back(boost::to_lower_copy(std::string(at<char>(dll->Name))));
        }
        return names;
    }

    [[nodiscard]] std::string manifest() const {
        const HRSRC found = FindResourceW(module_, CREATEPROCESS_MANIFEST_RESOURCE_ID, RT_MANIFEST);
        BOOST_REQUIRE(found != nullptr);
        return {static_cast<const char*>(LoadResource(module_, found)),
                SizeofResource(module_, found)};
    }

    [[nodiscard]] std::vector<std::string> icon_names() const {
        std::vector<std::string> names;
        const auto collect = [](HMODULE, LPCWSTR, LPWSTR name, LONG_PTR list) -> BOOL {
            reinterpret_cast<std::vector<std::string>*>(list)->push_back(
                IS_INTRESOURCE(name) ? "a number" : path_to_utf8(name));
            return TRUE;
        };
        EnumResourceNamesW(module_, RT_GROUP_ICON, collect, reinterpret_cast<LONG_PTR>(&names));
        return names;
    }

private:
    template <typename T>
    [[nodiscard]] const T* at(DWORD offset) const {
        return reinterpret_cast<const T*>(reinterpret_cast<const char*>(module_) + offset);
    }

    HMODULE module_;
};

std::string version_field(const std::filesystem::path& program, const std::wstring& name) {
    std::vector<char> block(GetFileVersionInfoSizeW(program.c_str(), nullptr));
    BOOST_REQUIRE(
        GetFileVersionInfoW(program.c_str(), 0, static_cast<DWORD>(block.size()), block.data()));
    const std::wstring key = L"\\StringFileInfo\\040904B0\\" + name;
    void* text = nullptr;
    UINT length = 0;
    BOOST_REQUIRE(VerQueryValueW(block.data(), key.c_str(), &text, &length));
    return path_to_utf8(static_cast<const wchar_t*>(text));
}

/// Runs a command in a new console, and returns the first line that shows there.
std::string first_line_on_console(const std::wstring& command_line) {
    FreeConsole();
    BOOST_REQUIRE(AllocConsole());
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(inherited), .bInheritHandle = TRUE};
    const HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                      &inherited, OPEN_EXISTING, 0, nullptr);
    run_command_line(command_line, {.cb = sizeof(STARTUPINFOW),
                                    .dwFlags = STARTF_USESTDHANDLES,
                                    .hStdOutput = screen,
                                    .hStdError = screen});
    std::wstring line(80, L' ');
    DWORD length = 0;
    ReadConsoleOutputCharacterW(screen, line.data(), 80, {0, 0}, &length);
    CloseHandle(screen);
    FreeConsole();
    return path_to_utf8(line.substr(0, line.find_last_not_of(L' ') + 1));
}

struct Installed : Installation {
    Installed() { BOOST_REQUIRE(install() == 0); }

    const std::filesystem::path app = folder / "parlor.exe";
    const std::filesystem::path cli = folder / "parlor-cli.exe";
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(programs, Installed)

BOOST_AUTO_TEST_CASE(are_64_bit_and_need_only_what_windows_10_has) {
    const std::set<std::string> part_of_windows = {
        "advapi32.dll", "bcrypt.dll",  "comctl32.dll", "comdlg32.dll", "gdi32.dll",
        "kernel32.dll", "msimg32.dll", "msvcrt.dll",   "ole32.dll",    "oleacc.dll",
        "oleaut32.dll", "rpcrt4.dll",  "shell32.dll",  "shlwapi.dll",  "user32.dll",
        "uxtheme.dll",  "version.dll", "winmm.dll",    "winspool.drv", "winhttp.dll"};
    for (const auto& program : {app, cli}) {
        const Image image(program);
        BOOST_TEST(image.headers().FileHeader.Machine == IMAGE_FILE_MACHINE_AMD64);
        BOOST_TEST(!image.needed_dlls().empty());
        for (const std::string& dll : image.needed_dlls()) {
            BOOST_TEST(part_of_windows.contains(dll), dll);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_parlor_cli_opens_a_console) {
    BOOST_TEST(Image(app).headers().OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI);
    BOOST_TEST(Image(cli).headers().OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_CUI);
}

BOOST_AUTO_TEST_CASE(have_an_icon_a_version_and_a_dpi_aware_manifest) {
    for (const auto& program : {app, cli}) {
        const Image image(program);
        BOOST_TEST(image.icon_names().at(0) == "APP_0");
        BOOST_TEST(image.manifest().find("PerMonitorV2") != std::string::npos);
        BOOST_TEST(image.manifest().find("asInvoker") != std::string::npos);
        BOOST_TEST(version_field(program, L"ProductName") == "Parlor");
        BOOST_TEST(version_field(program, L"FileVersion") == suite_argument(1));
    }
    // The Start menu's entries pick their icons by position.
    BOOST_TEST(Image(app).icon_names().at(3) == "APP_3");
}

BOOST_AUTO_TEST_CASE(parlor_cli_takes_paths_and_arguments_outside_ascii) {
    write_bytes(scratch / "письмо 日本.txt", "café Zoë\r\n");
    const Outcome outcome =
        run({path_to_utf8(cli), "translate", path_to_utf8(scratch / "письмо 日本.txt"), "--keep",
             "Zoë", "-o", path_to_utf8(scratch / "résultat 😀.txt")});
    BOOST_TEST(outcome.exit_code == 0, outcome.errors);
    BOOST_TEST(read_bytes(scratch / "résultat 😀.txt") == "afécay Zoë\r\n");
}

/// No one code page has both alphabets.
BOOST_AUTO_TEST_CASE(a_console_shows_letters_outside_ascii) {
    write_bytes(scratch / "in.txt", "café привет\n");
    BOOST_TEST(first_line_on_console(L'"' + cli.native() + L"\" translate \"" +
                                     (scratch / "in.txt").native() + L'"') == "afécay привет");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace parlor::test
