#include "model/password/strength/search/search.h"

#include <algorithm>
#include <cmath>

// What people put between and after their words.
namespace parlor {
namespace {

bool is_among(std::u32string_view characters, char32_t character) {
    return characters.find(character) != std::u32string_view::npos;
}

bool is_one_of(std::initializer_list<std::u32string_view> words, std::u32string_view word) {
    return std::ranges::find(words, word) != words.end();
}

double ending_bits(const Letters& text, std::size_t start, std::size_t end) {
    const auto run = std::u32string_view(text.plain).substr(start, end - start);
    if (text.is(LetterClass::digit, start)) {
        if (is_one_of({U"1", U"12", U"123", U"1234", U"01"}, run)) {
            return run.size() == 1 ? 1 : 3;
        }
        const bool alike = run.find_first_not_of(run[0]) == std::u32string_view::npos;
        const auto digits = static_cast<double>(run.size());
        return alike ? std::log2(10 * digits) : std::log2(10) * digits;
    }
    double bits = 0;
    for (std::size_t index = 0; index < run.size(); ++index) {
        const bool likely = run[index] == U'!' || (index > 0 && run[index] == run[index - 1]);
        bits += likely ? 1.5 : is_among(U".@#$*?_", run[index]) ? 4 : 6;
    }
    return bits;
}

/// The end of the "@gmail.com" that begins at `at`, if one does.
std::optional<std::size_t> end_of_domain(const Letters& text, std::size_t at) {
    std::optional<std::size_t> end;
    for (std::size_t place = at + 1; place < text.size() && (!text.is(LetterClass::symbol, place) ||
                                                             is_among(U".-", text.plain[place]));
         ++place) {
        if (text.plain[place] == U'.' && place > at + 2) {
            const std::size_t last = text.end_of(LetterClass::letter, place + 1);
            const auto top = std::u32string_view(text.plain).substr(place + 1, last - place - 1);
            if (top.size() == 2 ||
                is_one_of({U"com", U"net", U"org", U"edu", U"gov", U"info", U"biz", U"example"},
                          top)) {
                end = last;
            }
        }
    }
    return end;
}

bool is_mail_provider(std::u32string_view domain) {
    return is_one_of({U"gmail",   U"googlemail", U"yahoo",    U"hotmail", U"outlook", U"live",
                      U"msn",     U"icloud",     U"me",       U"aol",     U"proton",  U"protonmail",
                      U"gmx",     U"web",        U"t-online", U"orange",  U"free",    U"wanadoo",
                      U"laposte", U"libero",     U"virgilio", U"uol",     U"bol",     U"ziggo",
                      U"telenet", U"wp",         U"onet",     U"o2",      U"interia", U"mail",
                      U"yandex",  U"rambler"},
                     domain.substr(0, domain.find(U'.')));
}

} // namespace

void find_separators(Search& search) {
    constexpr std::size_t longest = 3;
    const Letters& text = search.text;
    std::u32string_view previous;
    for (std::size_t start = text.end_of(LetterClass::symbol, 0); start < text.size(); ++start) {
        const std::size_t end = text.end_of(LetterClass::symbol, start);
        const auto marks = std::u32string_view(text.plain).substr(start, end - start);
        if (!marks.empty() && marks.size() <= longest && end < text.size()) {
            double bits = 0;
            for (const char32_t mark : marks) {
                bits += is_among(U" -_.", mark) ? 2.5 : 6;
            }
            search.offer(PieceKind::separator, start, end, marks == previous ? 0 : bits);
            previous = marks;
        }
        start = end;
    }
}

void find_endings(Search& search) {
    constexpr std::size_t longest = 6;
    const Letters& text = search.text;
    for (std::size_t start = text.size() - std::min(text.size(), longest); start < text.size();
         ++start) {
        // Digits and then marks, or marks and then digits.
        const std::size_t middle = text.end_of(text.class_at(start), start);
        if (start > 0 && !text.is(LetterClass::letter, start) &&
            !text.is(LetterClass::letter, middle) && middle - start <= 4 &&
            (middle == text.size() || text.end_of(text.class_at(middle), middle) == text.size())) {
            search.offer(PieceKind::ending, start, text.size(),
                         ending_bits(text, start, middle) + ending_bits(text, middle, text.size()));
        }
    }
}

void find_email_addresses(Search& search) {
    // There are some billions of addresses, and lists of them are for sale.
    constexpr double any_address_bits = 33;
    constexpr std::size_t longest_name = 32;
    const Letters& text = search.text;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const auto end = text.plain[at] == U'@' ? end_of_domain(text, at) : std::nullopt;
        if (!end) {
            continue;
        }
        std::size_t start = at;
        while (start > 0 && at - start < longest_name &&
               (!text.is(LetterClass::symbol, start - 1) ||
                is_among(U".-_+", text.plain[start - 1]))) {
            --start;
        }
        const std::u32string domain = text.plain.substr(at + 1, *end - at - 1);
        const double bits = search.guess_within(text.typed.substr(start, at - start)).bits +
                            (is_mail_provider(domain) ? 5 : search.guess_within(domain).bits);
        if (start < at) {
            search.offer(PieceKind::email, start, *end, std::min(bits, any_address_bits));
        }
    }
}

} // namespace parlor
