// Times the strength estimate on the texts that give it most to do, by processor time.

#include "model/password/generation/generator.h"
#include "model/password/strength/strength.h"
#include "model/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <limits>

namespace {

using namespace parlor;

/// The best of five runs, for the slowest of the texts.
double slowest_milliseconds(std::size_t length) {
    FairRandom random(seeded_random(1));
    const std::string noise = make_generator(nist_policy(), {.length = 1024})->generate(random);
    double slowest = 0;
    for (const std::string_view unit :
         std::initializer_list<std::string_view>{noise,
                                                 "a",
                                                 "1",
                                                 "1|",
                                                 "!1|7",
                                                 "a1",
                                                 "a ",
                                                 "aabb",
                                                 "as",
                                                 "1234567890",
                                                 "1qaz2wsx",
                                                 "4@8({[<3691!|70$5+%2",
                                                 "onetwo",
                                                 "mar",
                                                 "1may",
                                                 "a@b.de",
                                                 "12.12.12",
                                                 "correct horse battery staple ",
                                                 "ichliebedich",
                                                 "ятебялюблю",
                                                 "shchyaiu",
                                                 "😀é"}) {
        std::u32string text;
        while (text.size() < length) {
            text += to_code_points(unit);
        }
        text.resize(length);
        double best = std::numeric_limits<double>::infinity();
        for (int run = 0; run < 5; ++run) {
            const std::clock_t start = std::clock();
            if (rate_strength(text).pieces.empty()) {
                return std::numeric_limits<double>::infinity();
            }
            best =
                std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        slowest = std::max(slowest, best);
    }
    return slowest;
}

bool report(std::string_view task, double figure, double most) {
    fmt::print("{:<44} {:7.1f} (target {} at most) {}\n", task, figure, most,
               figure <= most ? "ok" : "MISSED");
    return figure <= most;
}

} // namespace

int main() {
    const bool quick =
        report("milliseconds for a keystroke, 64 characters", slowest_milliseconds(64), 16);
    // Linear time would give 4, and quadratic time 16.
    const bool linear = report("time for 1,024 characters over time for 256",
                               slowest_milliseconds(1024) / slowest_milliseconds(256), 6);
    return quick && linear ? 0 : 1;
}
