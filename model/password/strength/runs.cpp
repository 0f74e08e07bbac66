#include "model/password/strength/runs.h"

#include <string>

namespace parlor {
namespace {

/// The character after this one, where digits and letters go round in a ring.
char32_t next_in_count(char32_t character) {
    switch (character) {
    case U'9':
        return U'0';
    case U'z':
        return U'a';
    case U'Z':
        return U'A';
    default:
        return character + 1;
    }
}

} // namespace

bool is_repeat(std::u32string_view text) {
    for (std::size_t period = 1; 2 * period <= text.size(); ++period) {
        if (text.starts_with(text.substr(period))) {
            return true;
        }
    }
    return false;
}

bool is_sequence(std::u32string_view text) {
    bool rises = text.size() >= 3;
    bool falls = rises;
    for (std::size_t index = 1; index < text.size() && (rises || falls); ++index) {
        rises = rises && text[index] == next_in_count(text[index - 1]);
        falls = falls && text[index - 1] == next_in_count(text[index]);
    }
    return rises || falls;
}

bool is_keyboard_sweep(std::u32string_view text) {
    const std::u32string backwards(text.rbegin(), text.rend());
    for (const std::u32string_view sweep :
         {U"1234567890qwertyuiopasdfghjklzxcvbnm",
          U"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./",
          U"1qaz2wsx3edc4rfv5tgb6yhn7ujm8ik,9ol.0p;/", U"qazwsxedcrfvtgbyhnujmikolp",
          U"zaq1xsw2cde3vfr4bgt5nhy6mju7", U"1q2w3e4r5t6y7u8i9o0p", U"q1w2e3r4t5y6u7i8o9p0"}) {
        if (text.size() >= 6 &&
            (sweep.find(text) != sweep.npos || sweep.find(backwards) != sweep.npos)) {
            return true;
        }
    }
    return false;
}

} // namespace parlor
