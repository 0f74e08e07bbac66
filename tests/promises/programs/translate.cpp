// Prints: Hello, world! E-thay een-quay eats-yay.

#include "model/pig_latin/stream_translator.h"
#include "model/pig_latin/translation.h"

#include <iostream>

int main() {
    using namespace parlor::pig_latin;
    std::string result = Translation("Ellohay, orldway! ", Direction::to_english, {}).result();
    StreamTranslator stream(Direction::to_pig_latin, {Suffix::yay, true, true});
    stream.translate("The qu", result);
    stream.translate("een eats.", result);
    stream.finish(result);
    std::cout << result << '\n';
}
