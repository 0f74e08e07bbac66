#include "model/password/breaches/online/range_reply.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;

/// Any reply is a fault, or else is nothing but whole lines of hashes.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string body(data, size);
    const auto read = read_range({.status = 200, .body = body});
    if (const auto* lines = std::get_if<std::vector<BreachLine>>(&read)) {
        test::require(!lines->empty(), "a sound reply has a line");
        test::require(body.find_first_not_of("0123456789ABCDEFabcdef:\r\n") == std::string::npos,
                      "a sound reply holds nothing else");
        for (const BreachLine& line : *lines) {
            test::require(line.digits == sha1_digits - range_digits, "each hash is whole");
        }
    }
    return 0;
}
