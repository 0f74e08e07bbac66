// Prints: the volume is 7

#include "model/storage/file_store.h"

#include <iostream>

int main() {
    std::filesystem::remove("own.ini");
    const auto report = [](const auto&) { std::cout << "trouble\n"; };
    const auto is_sound = [](const std::string&, const std::string&) { return true; };
    parlor::FileStore("./own.ini", report, is_sound).update([](parlor::Settings& settings) {
        settings.set_number("sound/volume", 7);
    });
    const parlor::Settings kept = parlor::FileStore("./own.ini", report, is_sound).read();
    std::cout << "the volume is " << kept.number("sound/volume").value_or(0) << '\n';
}
