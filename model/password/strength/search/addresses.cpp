#include "model/password/strength/lexicon/letter_model.h"
#include "model/password/strength/search/search.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>
#include <libpsl.h>

// Addresses and telephone numbers are made to be known, and lists of them are for sale.
namespace parlor {
namespace {

bool has_one_of(const Letters& text, std::size_t place, std::u32string_view marks) {
    return place < text.size() && marks.find(text.plain[place]) != std::u32string_view::npos;
}

/// Where the letters, digits and `marks` that begin at `place` end.
std::size_t end_of_name(const Letters& text, std::size_t place, std::u32string_view marks) {
    while (place < text.size() &&
           (!text.is(LetterClass::symbol, place) || has_one_of(text, place, marks))) {
        ++place;
    }
    return place;
}

bool is_real_ending(std::u32string_view ending) {
    return ending == U"example" ||
           psl_is_public_suffix2(psl_builtin(), to_utf8(ending).c_str(),
                                 PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE) != 0;
}

struct Host {
    std::size_t end = 0;
    std::size_t ending_start = 0;
    int dots = 0;
};

/// The longest host name that begins at `start`, if any does.
std::optional<Host> host_at(const Letters& text, std::size_t start) {
    constexpr int most_dots = 6;
    constexpr std::size_t longest_ending = 24;
    std::optional<Host> host;
    std::size_t dot = end_of_name(text, start, U"-");
    for (int dots = 1; dots <= most_dots && dot > start && has_one_of(text, dot, U"."); ++dots) {
        const std::size_t end = text.end_of(LetterClass::letter, dot + 1);
        if (const auto ending = std::u32string_view(text.plain).substr(dot + 1, end - dot - 1);
            ending.size() >= 2 && ending.size() <= longest_ending && is_real_ending(ending)) {
            host = {end, dot + 1, dots};
        }
        dot = end_of_name(text, dot + 1, U"-");
    }
    return host;
}

bool is_mail_provider(std::u32string_view domain) {
    constexpr std::array<std::u32string_view, 32> providers{
        U"gmail",    U"googlemail", U"yahoo",  U"hotmail", U"outlook",    U"live",   U"msn",
        U"icloud",   U"me",         U"aol",    U"proton",  U"protonmail", U"gmx",    U"web",
        U"t-online", U"orange",     U"free",   U"wanadoo", U"laposte",    U"libero", U"virgilio",
        U"uol",      U"bol",        U"ziggo",  U"telenet", U"wp",         U"onet",   U"o2",
        U"interia",  U"mail",       U"yandex", U"rambler"};
    return std::ranges::count(providers, domain.substr(0, domain.find(U'.'))) > 0;
}

/// Names change between small letters, capitals and digits only here and there, and read as words.
bool looks_random(const Letters& text, std::size_t start, std::size_t end) {
    constexpr std::size_t shortest = 11;
    constexpr std::size_t most_digits_in_a_name = 8;
    std::size_t changes = 0;
    std::size_t digits = 0;
    std::string letters;
    for (std::size_t place = start; place < end; ++place) {
        const bool follows_one = place > start && !text.is(LetterClass::symbol, place - 1) &&
                                 !text.is(LetterClass::symbol, place);
        changes += follows_one && (text.class_at(place) != text.class_at(place - 1) ||
                                   (text.capital[place] && !text.capital[place - 1]))
                       ? 1U
                       : 0U;
        digits += text.is(LetterClass::digit, place) ? 1U : 0U;
        if (text.plain[place] >= U'a' && text.plain[place] <= U'z') {
            letters += static_cast<char>(text.plain[place]);
        }
    }
    const bool unbroken = end_of_name(text, start, U"") >= end;
    const double least_likeness = unbroken ? -4 : -24;
    return end - start >= shortest &&
           (4 * changes >= end - start || digits > most_digits_in_a_name ||
            likeness_to_words(letters) < least_likeness);
}

/// What a part of an address takes to guess. Empty if it is a random token, which is a secret even
/// there.
std::optional<double> bits_of_part(const Search& search, std::size_t start, std::size_t end) {
    constexpr double token_bits_each = 3;
    const double bits = search.guess_within(search.text.typed.substr(start, end - start)).bits;
    const bool token = bits >= token_bits_each * static_cast<double>(end - start) &&
                       looks_random(search.text, start, end);
    return token ? std::nullopt : std::optional(bits);
}

/// The length of the "https://www." at `start`, or of as much of that as is there.
std::size_t length_of_prefix(const Letters& text, std::size_t start) {
    std::u32string_view rest = std::u32string_view(text.plain).substr(start);
    for (const std::u32string_view prefix : {U"https://", U"http://", U"ftp://", U"www."}) {
        rest.remove_prefix(rest.starts_with(prefix) ? prefix.size() : 0);
    }
    return text.size() - start - rest.size();
}

/// Words with full stops between them are more likely a passphrase.
bool needs_no_prefix(const Letters& text, std::size_t start, const Host& host) {
    const auto name = std::u32string_view(text.plain).substr(start, host.end - start);
    const bool short_ending = host.end - host.ending_start <= 3;
    return !has_one_of(text, host.end, U".-") &&
           host.dots + std::ranges::count(name, U'-') <= (short_ending ? 3 : 2);
}

/// Offers the address with more and more of its path.
void offer_with_path(Search& search, std::size_t start, std::size_t end, double host_bits) {
    constexpr double short_path_bits = 12;
    constexpr double further_part_bits = 2;
    const Letters& text = search.text;
    search.offer(PieceKind::web_address, start, end, host_bits);
    double path_bits = 0;
    for (int parts = 0; has_one_of(text, end, parts == 0 ? U"/:?#" : U"/?#&="); ++parts) {
        const std::size_t part_start = end + 1;
        end = end_of_name(text, part_start, U"-_.~+%");
        const auto bits = end > part_start ? bits_of_part(search, part_start, end) : 1.0;
        if (!bits) {
            return;
        }
        path_bits = std::min(path_bits + *bits, short_path_bits + further_part_bits * parts);
        search.offer(PieceKind::web_address, start, end, host_bits + path_bits);
    }
}

} // namespace

void find_email_addresses(Search& search) {
    constexpr double any_address_bits = 33;
    constexpr std::size_t longest_name = 32;
    const Letters& text = search.text;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const auto host = text.plain[at] == U'@' ? host_at(text, at + 1) : std::nullopt;
        std::size_t start = at;
        while (host && start > 0 && at - start < longest_name &&
               (!text.is(LetterClass::symbol, start - 1) || has_one_of(text, start - 1, U".-_+"))) {
            --start;
        }
        if (start < at) {
            const std::u32string domain = text.plain.substr(at + 1, host->end - at - 1);
            const double bits = search.guess_within(text.typed.substr(start, at - start)).bits +
                                (is_mail_provider(domain) ? 5 : search.guess_within(domain).bits);
            search.offer(PieceKind::email, start, host->end,
                         std::min(bits + text.capital_bits(at, host->end), any_address_bits));
        }
    }
}

void find_web_addresses(Search& search) {
    constexpr double any_host_bits = 28;
    constexpr double ending_bits = 4;
    const Letters& text = search.text;
    for (std::size_t start = 0; start < text.size(); start = end_of_name(text, start, U".-") + 1) {
        const std::size_t name = start + length_of_prefix(text, start);
        const auto host = host_at(text, name);
        if (!host || (name == start && !needs_no_prefix(text, start, *host))) {
            continue;
        }
        if (const auto bits = bits_of_part(search, name, host->ending_start - 1)) {
            offer_with_path(search, start, host->end,
                            std::min(*bits + ending_bits, any_host_bits) + (name > start ? 1 : 0) +
                                text.capital_bits(host->ending_start, host->end));
            start = search.candidates.back().end();
        }
    }
}

void find_telephone_numbers(Search& search) {
    constexpr double any_number_bits = 36;
    constexpr int fewest_digits = 9;
    constexpr int most_digits = 15;
    constexpr std::u32string_view marks = U" -.()/";
    const Letters& text = search.text;
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (!text.is(LetterClass::digit, start) && !has_one_of(text, start, U"+(")) {
            continue;
        }
        int digits = 0;
        std::size_t end = start + 1;
        for (std::size_t place = start; place < std::min(end + 3, text.size()); ++place) {
            if (text.is(LetterClass::digit, place)) {
                ++digits;
                end = place + 1;
            } else if (place > start && !has_one_of(text, place, marks)) {
                break;
            }
        }
        // Digits alone are only digits.
        if (digits >= fewest_digits && digits <= most_digits &&
            text.end_of(LetterClass::digit, start) < end) {
            search.offer(PieceKind::telephone, start, end,
                         std::min(std::log2(10) * digits + 2, any_number_bits));
        }
        start = end - 1;
    }
}

} // namespace parlor
