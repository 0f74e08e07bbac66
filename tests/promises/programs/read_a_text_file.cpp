// Prints: café/thé/

#include "model/text/line_reader.h"

#include <fstream>
#include <iostream>

int main() {
    std::ofstream("menu.txt", std::ios::binary) << "caf\xE9\r\nth\xE9\r\n";
    parlor::TextReader text{parlor::InputFile("menu.txt")};
    parlor::LineReader lines(text, 100);
    while (const auto line = lines.read()) {
        std::cout << *line << '/';
    }
    std::cout << '\n';
}
