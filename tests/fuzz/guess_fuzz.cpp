#include "controller/shell/language/text.h"
#include "model/game/guesses/guess.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;
using test::require;

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string text(data, size);
    const Guess guess = read_guess(text);
    require(read_guess(" " + text + " ") == guess, "spaces around a guess change nothing");
    if (guess.kind == Guess::Kind::whole) {
        require(std::abs(guess.number) <= Guess::huge, "a number never wraps");
        require(read_guess(grouped(guess.number)) == guess, "a number reads as it is shown");
    } else {
        require(guess.number == 0, "only a whole number has a value");
    }
    constexpr Range numbers{0, 999'999};
    const Guess within = read_guess_within(text, numbers);
    require(within == guess || text.find_first_of(".\xEF") != std::string::npos,
            "only a point reads differently for the range");
    require(Range{0, 9'999}.contains(read_code(text).number), "a code has four digits");
    return 0;
}
