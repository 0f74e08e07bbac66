#include "model/password/secrecy/core_dumps.h"

#include <windows.h>

// MinGW's werapi.h does not compile.
extern "C" HRESULT WINAPI WerSetFlags(DWORD flags);

namespace parlor {

void forbid_core_dumps() {
    // A crash then ends the process without calling Windows Error Reporting.
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
    // A hang or a fail-fast exit is reported all the same.
    constexpr DWORD no_heap_in_reports = 1;
    WerSetFlags(no_heap_in_reports);
}

} // namespace parlor
