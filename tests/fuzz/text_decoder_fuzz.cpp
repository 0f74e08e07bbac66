#include "model/text/text_decoder.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

#include <optional>

namespace {

std::optional<std::string> decoded(std::string_view bytes, std::size_t block) {
    parlor::TextDecoder decoder;
    std::string text;
    try {
        for (std::size_t start = 0; start < bytes.size(); start += block) {
            decoder.decode(bytes.substr(start, block), text);
        }
        decoder.finish(text);
    } catch (const parlor::TextError&) {
        return std::nullopt;
    }
    return text;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using parlor::test::require;
    for (const std::size_t block : {size, 1 + size % 7}) {
        const std::string text = decoded({data, size}, block).value_or("");
        require(parlor::is_valid_utf8(text), "the text is UTF-8");
        require(text.find('\0') == std::string::npos, "the text holds no zero");
    }
    return 0;
}
