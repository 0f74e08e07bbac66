// A GTK module that prints how long each turn of the main loop keeps the window from its events.
#include <glib.h>

#include <cstdio>
#include <ctime>

namespace {

/// Processor time, which other programs cannot add to.
double milliseconds_used() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

int timed_poll(GPollFD* sources, guint count, int timeout) {
    static double turn_began = milliseconds_used();
    if (const double turn = milliseconds_used() - turn_began; turn >= 1) {
        std::printf("%.1f\n", turn);
        std::fflush(stdout);
    }
    const int ready = g_poll(sources, count, timeout);
    turn_began = milliseconds_used();
    return ready;
}

} // namespace

extern "C" [[gnu::visibility("default")]] void gtk_module_init(int* /*count*/, char*** /*words*/) {
    g_main_context_set_poll_func(nullptr, timed_poll);
}
