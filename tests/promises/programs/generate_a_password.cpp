// Prints: 24 characters

#include "model/password/generation/generator.h"
#include "model/password/policy/rules_language.h"

#include <iostream>

int main() {
    using namespace parlor;
    const Policy policy = read_rules("minlength: 24; required: digit; allowed: lower");
    FairRandom random(system_random);
    std::cout << make_generator(policy, {})->generate(random).size() << " characters\n";
}
