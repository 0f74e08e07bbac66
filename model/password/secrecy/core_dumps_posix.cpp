#include "model/password/secrecy/core_dumps.h"

#include <sys/prctl.h>
#include <sys/resource.h>

namespace parlor {

void forbid_core_dumps() {
    const rlimit nothing{0, 0};
    ::setrlimit(RLIMIT_CORE, &nothing);
    // Linux ignores the limit when it pipes a dump to a collector, such as systemd's.
    ::prctl(PR_SET_DUMPABLE, 0);
}

} // namespace parlor
