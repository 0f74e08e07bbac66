#pragma once

#include <bitset>
#include <string>
#include <string_view>

namespace parlor {

/// Some of the 95 printable ASCII characters. All other characters are in or out together.
class CharacterSet {
public:
    CharacterSet() = default;
    /// Characters outside printable ASCII are left out.
    explicit CharacterSet(std::string_view characters);

    static CharacterSet upper();
    static CharacterSet lower();
    static CharacterSet digit();
    static CharacterSet space();
    /// ASCII punctuation and the space.
    static CharacterSet special();
    /// The 94 characters that Parlor generates from.
    static CharacterSet visible();
    static CharacterSet printable();
    static CharacterSet unicode();

    [[nodiscard]] bool contains(char32_t character) const {
        return members_[is_printable(character) ? character : all_others];
    }
    [[nodiscard]] bool contains(char character) const {
        return contains(static_cast<char32_t>(character));
    }
    [[nodiscard]] bool includes(CharacterSet other) const { return (other - *this).empty(); }
    [[nodiscard]] bool overlaps(CharacterSet other) const { return !(other & *this).empty(); }
    [[nodiscard]] bool empty() const { return members_.none(); }
    /// The members in ASCII order. DEL stands for everything outside printable ASCII.
    [[nodiscard]] std::string characters() const;

    CharacterSet operator|(CharacterSet other) const { return from(members_ | other.members_); }
    CharacterSet operator&(CharacterSet other) const { return from(members_ & other.members_); }
    CharacterSet operator-(CharacterSet other) const { return from(members_ & ~other.members_); }
    bool operator==(const CharacterSet&) const = default;

    [[nodiscard]] static bool is_printable(char32_t character) {
        return character >= U' ' && character <= U'~';
    }

private:
    static constexpr char32_t all_others = 0x7F;
    using Members = std::bitset<all_others + 1>;

    static CharacterSet from(Members members);
    static CharacterSet between(char32_t first, char32_t last);

    Members members_;
};

} // namespace parlor
