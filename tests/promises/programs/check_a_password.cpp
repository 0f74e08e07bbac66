// Prints: fails min-length, seen 12 times, change

#include "model/password/breaches/breach_list.h"
#include "model/password/checklist.h"
#include "model/password/strength/strength.h"
#include "model/password/strength/verdict.h"

#include <fstream>
#include <iostream>

int main() {
    using namespace parlor;
    const Checklist checklist(standard_policy(12));
    const CheckResult result = checklist.check(U"password", {});
    std::ofstream("breaches.txt") << sha1_hex("password") << ":12\n";
    const std::uint64_t seen = BreachList("breaches.txt").times_seen("password");
    std::cout << "fails " << rule_name(checklist.failures(result).at(0)) << ", seen " << seen
              << " times, " << verdict_name(judge(rate_strength(U"password"), seen).verdict)
              << '\n';
}
