#include "model/password/strength/strength.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

#include <cmath>

using namespace parlor;
using test::require;

/// The input is a known word, a line end and a password.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string text(data, size);
    const std::size_t split = text.find('\n') + 1;
    const std::vector<std::string> known{text.substr(0, split)};
    const std::u32string password = to_code_points(text.substr(split));
    const Strength strength = rate_strength_knowing(password, known);
    require(std::isfinite(strength.bits) && strength.bits >= 0, "the bits are a count of guesses");
    std::size_t end = 0;
    for (const Piece& piece : strength.pieces) {
        require(piece.start == end && piece.length > 0, "pieces follow one another");
        end += piece.length;
    }
    require(end == password.size(), "the pieces cover the password");
    return 0;
}
