// Rates each line of standard input with zxcvbn-c, and does nothing else.

#include <zxcvbn.h>

#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << ZxcvbnMatch(line.c_str(), nullptr, nullptr) << '\n';
    }
}
