#include "model/password/strength/search/search.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace parlor {
namespace {

/// A guesser works outwards from the present.
std::optional<double> year_bits(int year) {
    constexpr int present = 2025;
    if (year < 1700 || year > present + 50) {
        return std::nullopt;
    }
    return std::log2(16 + 2 * std::abs(year - present));
}

/// Reads the fields of a date in one order, in every way that the text allows.
class DateReader {
public:
    /// `order` has "d" for the day, "m" for a month's number, "n" for its name and "y" for the
    /// year.
    DateReader(Search& search, std::size_t start, std::string_view order)
        : search_(search), text_(search.text), start_(start), order_(order) {}

    void read() { read_field(0, start_, order_.size() == 2 ? 1 : 2); }

private:
    void read_field(std::size_t field, std::size_t place, double bits) {
        const auto number = [&](std::size_t digits, int least, int most) {
            const int value = text_.number_at(place, digits);
            if (value >= least && value <= most) {
                end_field(field, place + digits,
                          bits + std::log2(most - least + 1) + (digits == 1 ? 1 : 0));
            }
        };
        switch (order_[field]) {
        case 'd':
        case 'm':
            number(1, 1, order_[field] == 'd' ? 31 : 12);
            number(2, 1, order_[field] == 'd' ? 31 : 12);
            break;
        case 'y':
            number(2, 0, 99);
            if (const auto year = year_bits(text_.number_at(place, 4))) {
                end_field(field, place + 4, bits + *year);
            }
            break;
        default:
            for (const FamilyWord& word : search_.family_words_at(place)) {
                if (word.family == WordFamily::month) {
                    end_field(field, word.end,
                              bits + word.bits + text_.capital_bits(place, word.end) +
                                  std::log2(12) + 1);
                }
            }
        }
    }

    void end_field(std::size_t field, std::size_t place, double bits) {
        if (field + 1 == order_.size()) {
            if (place - start_ >= 4) {
                search_.offer(PieceKind::date, start_, place, bits);
            }
            return;
        }
        read_after_gap(field + 1, place, bits);
        if (order_[field] == 'd') {
            for (const std::u32string_view ordinal : {U"st", U"nd", U"rd", U"th", U"er", U"o"}) {
                if (has(ordinal, place)) {
                    read_after_gap(field + 1, place + ordinal.size(), bits + 1);
                }
            }
        }
    }

    /// "14/07", "17, 1992", "5 de mayo"
    void read_after_gap(std::size_t field, std::size_t place, double bits) {
        const std::size_t end = after_marks(place);
        const double gap_bits = end == place ? 0 : field == 1 ? 2 : 0.5;
        read_field(field, end, bits + gap_bits);
        if (has(U"de", end) || has(U"of", end)) {
            read_field(field, after_marks(end + 2), bits + gap_bits + 1);
        }
    }

    [[nodiscard]] std::size_t after_marks(std::size_t place) const {
        const std::size_t most = std::min(place + 2, text_.size());
        while (place < most && std::u32string_view(U" ./-_,\\'").find(text_.plain[place]) !=
                                   std::u32string_view::npos) {
            ++place;
        }
        return place;
    }

    [[nodiscard]] bool has(std::u32string_view word, std::size_t place) const {
        return std::u32string_view(text_.plain).substr(place).starts_with(word);
    }

    Search& search_;
    const Letters& text_;
    std::size_t start_;
    std::string_view order_;
};

} // namespace

void find_dates(Search& search) {
    for (std::size_t start = 0; start < search.text.size(); ++start) {
        if (search.text.is(LetterClass::digit, start)) {
            if (const auto year = year_bits(search.text.number_at(start, 4))) {
                search.offer(PieceKind::year, start, start + 4, *year);
            }
            for (const std::string_view order :
                 {"dmy", "mdy", "ymd", "dm", "md", "dny", "ynd", "dn", "yn"}) {
                DateReader(search, start, order).read();
            }
        } else if (!search.family_words_at(start).empty()) {
            for (const std::string_view order : {"ndy", "nd", "ny"}) {
                DateReader(search, start, order).read();
            }
        }
    }
}

} // namespace parlor
