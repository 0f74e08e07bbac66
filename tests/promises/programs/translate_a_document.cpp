// Prints: <b>Ellohay</b>

#include "model/pig_latin/task.h"

#include <iostream>

int main() {
    using namespace parlor::pig_latin;
    translate_text({.format = Format::html}, "<b>Hello</b>\n",
                   {.write = [](std::string_view text) { std::cout << text; },
                    .progress = [](std::uint64_t, std::uint64_t, bool) {}});
}
