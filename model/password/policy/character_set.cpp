#include "model/password/policy/character_set.h"

namespace parlor {

CharacterSet::CharacterSet(std::string_view characters) {
    for (const char byte : characters) {
        if (const auto character = static_cast<char32_t>(byte); is_printable(character)) {
            members_.set(character);
        }
    }
}

CharacterSet CharacterSet::upper() {
    return between(U'A', U'Z');
}

CharacterSet CharacterSet::lower() {
    return between(U'a', U'z');
}

CharacterSet CharacterSet::digit() {
    return between(U'0', U'9');
}

CharacterSet CharacterSet::space() {
    return between(U' ', U' ');
}

CharacterSet CharacterSet::special() {
    return printable() - upper() - lower() - digit();
}

CharacterSet CharacterSet::visible() {
    return between(U'!', U'~');
}

CharacterSet CharacterSet::printable() {
    return between(U' ', U'~');
}

CharacterSet CharacterSet::unicode() {
    return between(U' ', all_others);
}

std::string CharacterSet::characters() const {
    std::string text;
    for (char32_t character = U' '; character <= all_others; ++character) {
        if (members_[character]) {
            text += static_cast<char>(character);
        }
    }
    return text;
}

CharacterSet CharacterSet::from(Members members) {
    CharacterSet set;
    set.members_ = members;
    return set;
}

CharacterSet CharacterSet::between(char32_t first, char32_t last) {
    return from(~Members() << first & ~Members() >> (all_others - last));
}

} // namespace parlor
