// Prints: Bank has minlength: 8

#include "model/password/policy_file.h"

#include <iostream>

int main() {
    parlor::save_policy_file("bank.json", {"Bank", "minlength: 8"});
    const parlor::NamedPolicy policy = parlor::open_policy_file("bank.json");
    std::cout << policy.name << " has " << policy.rules << '\n';
}
