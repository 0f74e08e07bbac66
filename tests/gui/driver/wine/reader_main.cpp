// screen_reader APPDATA PROGRAM [ARGUMENT...]
//
// Runs a program, and answers each line of input with what it shows: a count of lines, then the
// lines. The line "shrink" first makes the active window as small as it can be.
// The reader stands in for the program: it ends with it, with its exit code, and killing the reader
// kills the program. What a screen reader would say goes to standard error.
// Wine sets APPDATA afresh for whatever Linux starts, so that is set from here.

#include "tests/gui/driver/wine/read_windows.h"
#include "tests/gui/driver/wine/screen_text.h"

#include <fcntl.h>
#include <io.h>
#include <objbase.h>

#include <algorithm>
#include <iostream>
#include <span>
#include <sstream>
#include <thread>

namespace parlor::test {
namespace {

std::wstring command_line(std::span<wchar_t*> words) {
    std::wstring line;
    for (const std::wstring word : words) {
        line += (word.find(L' ') == std::wstring::npos ? word : L'"' + word + L'"') + L' ';
    }
    return line;
}

HANDLE make_job(HANDLE events) {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    JOBOBJECT_ASSOCIATE_COMPLETION_PORT port{.CompletionKey = job, .CompletionPort = events};
    SetInformationJobObject(job, JobObjectAssociateCompletionPortInformation, &port, sizeof(port));
    return job;
}

/// Waits for what the program started too, since an uninstaller runs as a copy of itself.
void exit_with(HANDLE program, HANDLE events) {
    DWORD event = 0;
    ULONG_PTR key = 0;
    OVERLAPPED* detail = nullptr;
    while (GetQueuedCompletionStatus(events, &event, &key, &detail, INFINITE) &&
           event != JOB_OBJECT_MSG_ACTIVE_PROCESS_ZERO) {
    }
    DWORD exit_code = 0;
    GetExitCodeProcess(program, &exit_code);
    TerminateProcess(GetCurrentProcess(), exit_code);
}

/// What NVDA does with an alert event: it speaks the object's name, if its role is alert.
void CALLBACK log_alert(HWINEVENTHOOK /*hook*/, DWORD /*event*/, HWND window, LONG /*object*/,
                        LONG /*child*/, DWORD /*thread*/, DWORD /*time*/) {
    if (std::string text = alert_text(window); !text.empty()) {
        std::ranges::replace(text, '\n', ' ');
        std::cerr << "SPEECH OUTPUT: '" + text + "'\n";
    }
}

void listen_to(PROCESS_INFORMATION program) {
    CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    SetWinEventHook(EVENT_SYSTEM_ALERT, EVENT_SYSTEM_ALERT, nullptr, log_alert, program.dwProcessId,
                    0, WINEVENT_OUTOFCONTEXT);
    ResumeThread(program.hThread);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) {
    }
}

/// A COM call has no time limit of its own. The driver fails any test that sees "CRITICAL".
void CALLBACK give_up(void* /*context*/, BOOLEAN /*fired*/) {
    std::cerr << "CRITICAL: the screen reader is still waiting for " << reading_step << '\n';
    TerminateProcess(GetCurrentProcess(), 2);
}

void answer_requests(HANDLE job) {
    CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    _setmode(_fileno(stdout), _O_BINARY);
    for (std::string request; std::getline(std::cin, request);) {
        HANDLE limit = nullptr;
        CreateTimerQueueTimer(&limit, nullptr, give_up, nullptr, 60'000, 0, WT_EXECUTEONLYONCE);
        if (request == "shrink") { // The window enlarges this to its least size.
            reading_step = "the window to shrink";
            SetWindowPos(GetForegroundWindow(), nullptr, 0, 0, 1, 1, SWP_NOMOVE | SWP_NOZORDER);
        }
        std::ostringstream out;
        write_screen(out, read_windows(job));
        DeleteTimerQueueTimer(nullptr, limit, nullptr);
        const std::string text = out.str() + '\n';
        std::cout << std::ranges::count(text, '\n') << '\n' << text << std::flush;
    }
}

} // namespace
} // namespace parlor::test

int wmain(int count, wchar_t** words) {
    using namespace parlor::test;
    if (count < 3) {
        std::cerr << "usage: screen_reader APPDATA PROGRAM [ARGUMENT...]\n";
        return 2;
    }
    GetDesktopWindow(); // starts Wine's own desktop process, outside the job
    SetEnvironmentVariableW(L"APPDATA", words[1]);

    std::wstring line = command_line({words + 2, words + count});
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION program{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, CREATE_SUSPENDED, nullptr,
                        nullptr, &startup, &program)) {
        std::cerr << "cannot start the program: error " << GetLastError() << '\n';
        return 2;
    }
    const HANDLE events = CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1);
    const HANDLE job = make_job(events);
    AssignProcessToJobObject(job, program.hProcess);

    std::thread(listen_to, program).detach();
    std::thread(exit_with, program.hProcess, events).detach();
    answer_requests(job);
    return 0;
}
