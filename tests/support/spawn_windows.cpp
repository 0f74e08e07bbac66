#include "tests/support/spawn.h"

#include "model/files/paths.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <system_error>

namespace parlor::test {
namespace {

std::wstring wide(const std::string& text) {
    return path_from_utf8(text).native();
}

/// Quotes a word so that the C runtime reads it back unchanged.
std::wstring quote_argument(const std::wstring& word) {
    std::wstring result = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t unit : word) {
        if (unit == L'"') {
            result.append(backslashes + 1, L'\\');
        }
        backslashes = unit == L'\\' ? backslashes + 1 : 0;
        result += unit;
    }
    return result.append(backslashes, L'\\') + L"\" ";
}

/// The first of two equal names wins, so the additions come first.
std::wstring environment_block(const std::vector<std::string>& additions) {
    std::wstring block;
    for (const std::string& addition : additions) {
        block += wide(addition) + L'\0';
    }
    wchar_t* const own = GetEnvironmentStringsW();
    for (const wchar_t* entry = own; *entry != L'\0'; entry += wcslen(entry) + 1) {
        block += std::wstring(entry) + L'\0';
    }
    FreeEnvironmentStringsW(own);
    return block + L'\0';
}

system_calls::Descriptor own_end(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
    return system_calls::Descriptor(
        _open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_BINARY | _O_NOINHERIT));
}

} // namespace

Child spawn(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const std::filesystem::path& error_file) {
    std::wstring line;
    for (const std::string& word : command) {
        line += quote_argument(wide(word));
    }
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES};
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    CreatePipe(&startup.hStdInput, &input, &inherited, 1 << 16);
    CreatePipe(&output, &startup.hStdOutput, &inherited, 1 << 16);
    startup.hStdError =
        CreateFileW(error_file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    &inherited, CREATE_ALWAYS, 0, nullptr);
    Child child{.input = own_end(input), .output = own_end(output)};

    PROCESS_INFORMATION started{};
    std::wstring block = environment_block(environment);
    const bool created =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                       block.data(), nullptr, &startup, &started);
    const auto error = static_cast<int>(GetLastError());
    for (const HANDLE its_end : {startup.hStdInput, startup.hStdOutput, startup.hStdError}) {
        CloseHandle(its_end);
    }
    if (!created) {
        throw std::system_error(error, std::system_category(), command.front());
    }
    CloseHandle(started.hThread);
    child.id = static_cast<int>(started.dwProcessId);
    child.handle = started.hProcess;
    return child;
}

std::optional<int> reap(const Child& child) {
    if (WaitForSingleObject(child.handle, 0) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    DWORD code = 0;
    GetExitCodeProcess(child.handle, &code);
    CloseHandle(child.handle);
    return static_cast<int>(code);
}

void terminate(const Child& child) {
    TerminateProcess(child.handle, 137);
}

} // namespace parlor::test
