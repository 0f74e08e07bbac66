// breach_lookups FILE looks up each line of standard input, and prints how many were found.
// breach_lookups FILE --make writes a breach file of 1 GB that holds every second one of them.

#include "model/password/breaches/breach_list.h"

#include <fmt/os.h>

#include <iostream>
#include <limits>
#include <random>
#include <set>

namespace {

void make_file(const char* name) {
    std::set<std::string> planted;
    for (std::string skipped, line; std::getline(std::getline(std::cin, skipped), line);) {
        planted.insert(parlor::sha1_hex(line));
    }
    constexpr std::uint64_t lines = 24'000'000;
    constexpr std::uint64_t stride = std::numeric_limits<std::uint64_t>::max() / lines;
    std::mt19937_64 random(1);
    auto file = fmt::output_file(name);
    for (std::uint64_t index = 0; index < lines; ++index) {
        const std::string hash = fmt::format(
            "{:016X}{:016X}{:08X}", index * stride + random() % stride, random(), random() >> 32U);
        for (; !planted.empty() && *planted.begin() < hash; planted.erase(planted.begin())) {
            file.print("{}:7\r\n", *planted.begin());
        }
        file.print("{}:{}\r\n", hash, 1 + random() % 99);
    }
}

} // namespace

int main(int count, char** arguments) try {
    if (count > 2) {
        make_file(arguments[1]);
        return 0;
    }
    parlor::BreachList breaches(arguments[1]);
    int found = 0;
    for (std::string line; std::getline(std::cin, line);) {
        found += breaches.times_seen(line) > 0 ? 1 : 0;
    }
    std::cout << found << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
