#include "tests/fuzz/document_properties.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    parlor::test::check_document({data, size}, parlor::pig_latin::Format::html);
    return 0;
}
