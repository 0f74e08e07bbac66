// Rates each line of standard input with zxcvbn-c, and does nothing else.

#include <iostream>
#include <string>

// Declared here, so that only the benchmark needs the library.
extern "C" double ZxcvbnMatch(const char* password, const char** known_words, void** matches);

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << ZxcvbnMatch(line.c_str(), nullptr, nullptr) << '\n';
    }
}
