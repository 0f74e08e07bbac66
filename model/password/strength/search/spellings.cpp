#include "model/password/strength/search/spellings.h"

#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <array>

namespace parlor {
namespace {

Spelling spelling_of(std::u32string_view typed, std::u32string_view letters, double bits) {
    Spelling spelling{std::u32string(typed), "", bits};
    for (const char32_t letter : letters) {
        append_key_letters(spelling.letters, letter);
    }
    return spelling;
}

/// Each character of `typed` for the letter in the same place.
std::vector<Spelling> pairs(std::u32string_view typed, std::u32string_view letters, double bits) {
    std::vector<Spelling> spellings;
    for (std::size_t index = 0; index < typed.size(); ++index) {
        spellings.push_back(spelling_of(typed.substr(index, 1), letters.substr(index, 1), bits));
    }
    return spellings;
}

/// Each row is some letters, and then the ways to type them, with spaces between.
std::vector<Spelling> table(std::initializer_list<std::u32string_view> rows, double bits) {
    std::vector<Spelling> spellings;
    for (const std::u32string_view row : rows) {
        const std::size_t letters = row.find(U' ');
        for (std::size_t space = letters; space < row.size();) {
            const std::size_t next = std::min(row.find(U' ', space + 1), row.size());
            spellings.push_back(
                spelling_of(row.substr(space + 1, next - space - 1), row.substr(0, letters), bits));
            space = next;
        }
    }
    return spellings;
}

std::vector<Spelling> both(std::vector<Spelling> some, const std::vector<Spelling>& others) {
    some.insert(some.end(), others.begin(), others.end());
    return some;
}

std::vector<Spelling> swapped_letters() {
    return both(
        table({U"a 4 @", U"b 8", U"e 3", U"g 9 6", U"i 1 !", U"l 1", U"o 0", U"s 5 $", U"t 7"}, 1),
        table({UR"(a /\ /-\ ^)",
               U"b 6 |3 13 i3 |8 ß",
               U"c ( < [ { ¢ ©",
               U"d |) |] |> [) cl",
               U"e & €",
               U"f ph |=",
               U"h # |-| ]-[ }{ /-/ )-( [-]",
               U"i | ][",
               U"j _| _/",
               U"k |< |{ 1<",
               U"l | ! 7 |_ 1_ £",
               UR"(m |\/| /\/\ |v| ^^ rn nn (v) /v\ [v])",
               UR"(n |\| /\/ [\] ^/)",
               U"o () [] <> {}",
               U"p |* |> |o |°",
               U"q 9 0_ (,)",
               U"r |2 12 |? /2 ®",
               U"s z §",
               U"t + '|' -|-",
               U"u v |_| (_) μ",
               UR"(v \/)",
               UR"(w vv \/\/ uu \^/ |/\| \|/ \x/ 2u)",
               U"x >< % }{ )(",
               U"y `/ '/ ¥",
               U"z 2 7_"},
              2));
}

/// The usual systems, and what people make up.
std::vector<Spelling> russian_in_latin_letters() {
    return both(table({U"а a",        U"б b", U"в v",     U"г g",        U"д d",       U"е e yo jo",
                       U"ж zh",       U"з z", U"и i y j", U"к k",        U"л l",       U"м m",
                       U"н n",        U"о o", U"п p",     U"р r",        U"с s",       U"т t",
                       U"у u",        U"ф f", U"х h kh",  U"ц ts c",     U"ч ch",      U"ш sh",
                       U"щ shch sch", U"ы y", U"ь '",     U"ю yu ju iu", U"я ya ja ia"},
                      0),
                table({U"а @ 4",   U"в w",       U"е ye je ie io 3", U"ж j g z", U"и 1",
                       U"ии y i",  U"ыи y",      U"ия ia",           U"к c ck",  U"кс x",
                       U"о 0",     U"с c $ 5",   U"у y ou oo",       U"ф ph",    U"х x ch",
                       U"ц tz tc", U"ч 4 tch c", U"ш 6 w sch s",     U"щ sh",    U"ы i",
                       U"ю u",     U"я a 9"},
                      1));
}

} // namespace

void append_key_letters(std::string& key, char32_t plain) {
    constexpr std::u32string_view special = U"ßæœøłđıьъ";
    constexpr std::array<std::string_view, special.size()> spelt{"ss", "ae", "oe", "o", "l",
                                                                 "d",  "i",  "",   ""};
    constexpr char32_t a_in_windows_1251 = 0xE0;
    if (const std::size_t index = special.find(plain); index != std::u32string_view::npos) {
        key += spelt.at(index);
    } else if (plain == U'й' || plain == U'ё' || plain == U'э') {
        append_key_letters(key, plain == U'й' ? U'и' : U'е');
    } else if (plain >= U'а' && plain <= U'я') {
        key += static_cast<char>(plain - U'а' + a_in_windows_1251);
    } else {
        append_utf8(key, plain);
    }
}

Script::Script(Traits script_traits, const std::vector<Spelling>& spellings)
    : traits(script_traits) {
    for (const Spelling& spelling : spellings) {
        const std::size_t first = spelling.typed[0];
        by_first_.resize(std::max(by_first_.size(), first + 1));
        by_first_[first].push_back(spelling);
    }
}

const Script& usual_script() {
    static const Script script({Disguise::swapped_letters, 0, true}, swapped_letters());
    return script;
}

std::span<const Script> scripts_for_russian() {
    static const std::array scripts{
        Script({Disguise::none, 1.5, false}, russian_in_latin_letters()),
        Script({Disguise::other_layout, 1.5, false},
               both(pairs(russian_keys.latin, russian_keys.foreign, 0),
                    pairs(U"{}:\"<>~", U"хъжэбюё", 2)))};
    return scripts;
}

std::span<const Script> scripts_beyond_ascii() {
    static const std::array scripts{
        Script({Disguise::swapped_letters, 0, true},
               both(both(pairs(latin_lookalikes.foreign, latin_lookalikes.latin, 1),
                         pairs(latin_lookalikes.latin, latin_lookalikes.foreign, 1)),
                    both(pairs(U"@03466", U"аозчбш", 1), pairs(U"@4310$57", U"aaeiosst", 1)))),
        Script({Disguise::other_layout, 1.5, true},
               pairs(russian_keys.foreign, russian_keys.latin, 0))};
    return scripts;
}

} // namespace parlor
