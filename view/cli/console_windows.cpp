#include "view/cli/console.h"

#include "model/files/file_error.h"
#include "model/files/paths.h"

#include <windows.h>

#include <algorithm>

namespace parlor::cli {
namespace {

// A control handler can reach nothing but globals.
DWORD console_as_found = 0;

/// A console shows text outside ASCII reliably only when it is given UTF-16.
void write_to_console(HANDLE console, std::string_view text) {
    std::wstring units(text.size(), L'\0');
    units.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), units.data(),
                            static_cast<int>(units.size()))));
    DWORD written = 0;
    WriteConsoleW(console, units.data(), static_cast<DWORD>(units.size()), &written, nullptr);
}

/// Returns 0, or the error number.
DWORD write_fully(DWORD stream, std::string_view text) {
    const HANDLE handle = GetStdHandle(stream);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        write_to_console(handle, text);
        return 0;
    }
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        const auto offered = static_cast<DWORD>(std::min<std::size_t>(text.size(), 1 << 30));
        if (!WriteFile(handle, text.data(), offered, &written, nullptr)) {
            return GetLastError();
        }
    }
    return 0;
}

BOOL WINAPI restore_echo(DWORD /*event*/) {
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), console_as_found);
    return FALSE;
}

} // namespace

std::vector<std::string> start_console(int count, const NativeCharacter* const* arguments) {
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        words.push_back(path_to_utf8(arguments[index]));
    }
    return words;
}

void write_output(std::string_view text) {
    const DWORD error = write_fully(STD_OUTPUT_HANDLE, text);
    if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED) {
        throw OutputClosed();
    }
    if (error != 0) {
        throw FileError(FileAction::write, standard_stream,
                        std::error_code(static_cast<int>(error), std::system_category()));
    }
}

void write_error(std::string_view text) noexcept {
    write_fully(STD_ERROR_HANDLE, text);
}

HiddenTyping::HiddenTyping() {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (GetConsoleMode(input, &console_as_found)) {
        SetConsoleCtrlHandler(restore_echo, TRUE);
        SetConsoleMode(input, console_as_found & ~DWORD{ENABLE_ECHO_INPUT});
    }
}

HiddenTyping::~HiddenTyping() {
    restore_echo(0);
}

} // namespace parlor::cli
