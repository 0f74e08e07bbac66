#include "tests/fuzz/translation_properties.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    parlor::test::check_translation({data, size}, parlor::pig_latin::Direction::to_english);
    return 0;
}
