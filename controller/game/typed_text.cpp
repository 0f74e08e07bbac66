#include "controller/game/typed_text.h"

#include "controller/shell/language/text.h"
#include "model/text/unicode.h"

#include <cstdlib>

namespace parlor::game {

std::string digits_in(std::string typed) {
    std::erase_if(typed, [](char character) { return character < '0' || character > '9'; });
    return typed;
}

std::string without_grouping(const std::string& typed) {
    const std::string trimmed = trim_white_space(typed);
    const std::string plain = (trimmed.starts_with('-') ? "-" : "") + digits_in(trimmed);
    return grouped(std::strtoll(plain.c_str(), nullptr, 10)) == trimmed ? plain : typed;
}

} // namespace parlor::game
