#include "model/audit/comparing/cores.h"

#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t shortest_core = 4;
/// No one types more, and each core is a copy.
constexpr std::size_t longest_with_a_core = 1024;
constexpr std::size_t shortest_site_name = 3;
/// Among many thousands of random passwords, some share a shorter core by chance.
constexpr std::size_t shortest_jumbled_core = 7;
/// "Pr1nc3$$" ends in three.
constexpr std::size_t most_leet_at_an_end = 3;

bool is_core_letter(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

/// In small letters, with leet undone. `stroke` is what 1 and | stand for: i or l.
std::u32string without_leet(std::u32string text, char32_t stroke) {
    constexpr std::u32string_view leet = U"02345$6789@!+";
    constexpr std::u32string_view plain = U"ozeassgtbgait";
    for (char32_t& character : text) {
        const std::size_t place = leet.find(character);
        character = character == '1' || character == '|' ? stroke
                    : place == std::u32string_view::npos ? small_letter(character)
                                                         : plain[place];
    }
    return text;
}

/// Letters alone, as "rex", "Rex" or "REX".
bool is_written_as_a_word(std::u32string_view text) {
    const auto is_small = [](char32_t letter) { return small_letter(letter) == letter; };
    return std::ranges::all_of(text, is_core_letter) &&
           (std::ranges::all_of(text.substr(1), is_small) || std::ranges::none_of(text, is_small));
}

bool holds_a_year(std::u32string_view ending) {
    constexpr std::u32string_view digits = U"0123456789";
    ending.remove_prefix(std::min(ending.find_first_of(digits), ending.size()));
    ending = ending.substr(0, ending.find_first_not_of(digits));
    return ending.size() == 4 && (ending.starts_with(U"19") || ending.starts_with(U"20"));
}

std::size_t count_core_letters(std::u32string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, is_core_letter));
}

/// The letters of `text` run from `start` to `end`; those next to them were digits or marks.
void add_stretched_cores(Cores& cores, std::u32string_view text, std::size_t start,
                         std::size_t end) {
    std::size_t earliest = start;
    while (earliest > 0 && start - earliest < most_leet_at_an_end &&
           is_core_letter(text[earliest - 1])) {
        --earliest;
    }
    std::size_t latest = end;
    while (latest < text.size() && latest - end < most_leet_at_an_end &&
           is_core_letter(text[latest])) {
        ++latest;
    }
    const std::size_t letters = count_core_letters(text.substr(start, end - start));
    for (std::size_t from = earliest; from <= start; ++from) {
        for (std::size_t to = end; to <= latest; ++to) {
            const std::size_t added = (start - from) + (to - end);
            if (added > 0 && letters + added >= shortest_core) {
                cores.stretched.push_back(to_utf8(text.substr(from, to - from)));
            }
        }
    }
}

void add_cores(Cores& cores, std::u32string_view password, bool strong) {
    const auto start =
        static_cast<std::size_t>(std::ranges::find_if(password, is_core_letter) - password.begin());
    const auto end = static_cast<std::size_t>(
        password.rend() - std::find_if(password.rbegin(), password.rend(), is_core_letter));
    if (start >= end || (strong && end - start < shortest_jumbled_core &&
                         !is_written_as_a_word(password.substr(start, end - start)))) {
        return;
    }
    const bool has_strokes = password.find_first_of(U"1|") != std::u32string_view::npos;
    for (const char32_t stroke : std::u32string_view(has_strokes ? U"il" : U"i")) {
        const std::u32string text = without_leet(std::u32string(password), stroke);
        const std::u32string core = text.substr(start, end - start);
        const std::size_t letters = count_core_letters(core);
        if (letters >= shortest_core) {
            cores.plain.push_back(to_utf8(core));
        } else if (letters == shortest_core - 1 && holds_a_year(password.substr(end))) {
            // A year stands in for the fourth letter: Rex2019! and rex2020.
            cores.plain.push_back(to_utf8(core) + "2000");
        }
        add_stretched_cores(cores, text, start, end);
    }
}

} // namespace

/// With the site's name and without, as "sun" may be a site's name and part of "sunshine".
Cores cores_of(const ComparedPassword& password) {
    Cores cores;
    if (password.text.size() > longest_with_a_core) {
        return cores;
    }
    add_cores(cores, password.text, password.strong);
    for (const std::string& site_name : password.site_names) {
        for (const char32_t stroke : {U'i', U'l'}) {
            const std::u32string name = without_leet(to_code_points(site_name), stroke);
            const std::size_t place = without_leet(password.text, stroke).find(name);
            if (name.size() >= shortest_site_name && place != std::u32string::npos) {
                add_cores(cores, std::u32string(password.text).erase(place, name.size()), false);
                break;
            }
        }
    }
    return cores;
}

} // namespace parlor::audit
