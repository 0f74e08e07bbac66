#include "model/files/file_error.h"
#include "model/password/policy/site_rules.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;

/// Any text is refused, or lists sites. Taken as an address, it is covered only by part of itself.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const SiteRules digits(R"({"1.2": {"password-rules": ""}})", "digits");
    const std::string_view text(data, size);
    test::require(digits.covering(text) == nullptr || text.find("1.2") != std::string_view::npos,
                  "an address holds the domain that covers it");
    try {
        test::require(!SiteRules(text, "fuzz").search("").empty(), "a file that is read has sites");
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}
