#include "model/password/strength/runs.h"
#include "model/password/strength/search/search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace parlor {
namespace {

struct KeyMove {
    int down = 0;
    int right = 0;

    bool operator==(const KeyMove&) const = default;
};

struct KeyPlace {
    signed char row = -1;
    signed char column = 0;
    bool shifted = false;

    [[nodiscard]] bool exists() const { return row >= 0; }
    [[nodiscard]] KeyMove to(KeyPlace other) const {
        return {other.row - row, other.column - column};
    }
};

class KeyLayout {
public:
    /// A keyboard's four rows and then the same with Shift, or a keypad's rows. A space is no key.
    KeyLayout(double choice_bits, std::initializer_list<std::u32string_view> rows)
        : keypad_(rows.size() < 8), start_bits_(choice_bits + (keypad_ ? 3.5 : 5.5)) {
        int row = 0;
        for (const std::u32string_view keys : rows) {
            const bool shifted = !keypad_ && row >= 4;
            for (std::size_t column = 0; column < keys.size(); ++column) {
                places_.resize(std::max<std::size_t>(places_.size(), keys[column] + 1));
                if (keys[column] != U' ') {
                    places_[keys[column]] = {static_cast<signed char>(shifted ? row - 4 : row),
                                             static_cast<signed char>(column), shifted};
                }
            }
            ++row;
        }
    }

    [[nodiscard]] KeyPlace place_of(char32_t character) const {
        return character < places_.size() ? places_[character] : KeyPlace{};
    }
    /// A keyboard's rows are staggered, so "s" touches "e" and "z" but not "q" or "c".
    [[nodiscard]] bool is_to_neighbour(KeyMove move) const {
        return std::abs(move.down) <= 1 && std::abs(move.right) <= 1 &&
               (keypad_ || move.down != move.right || move.down == 0);
    }
    [[nodiscard]] bool is_keypad() const { return keypad_; }
    [[nodiscard]] double start_bits() const { return start_bits_; }

private:
    bool keypad_;
    double start_bits_;
    std::vector<KeyPlace> places_;
};

const auto& key_layouts() {
    static const std::array layouts{
        KeyLayout(0, {U"`1234567890-=", U" qwertyuiop[]\\", U" asdfghjkl;'", U" zxcvbnm,./",
                      U"~!@#$%^&*()_+", U" QWERTYUIOP{}|", U" ASDFGHJKL:\"", U" ZXCVBNM<>?"}),
        KeyLayout(1.5, {U"^1234567890ß´", U" qwertzuiopü+", U" asdfghjklöä#", U"<yxcvbnm,.-",
                        U"°!\"§$%&/()=?`", U" QWERTZUIOPÜ*", U" ASDFGHJKLÖÄ'", U">YXCVBNM;:_"}),
        KeyLayout(1.5, {U"²&é\"'(-è_çà)=", U" azertyuiop^$", U" qsdfghjklmù*", U"<wxcvbn,;:!",
                        U" 1234567890°+", U" AZERTYUIOP¨£", U" QSDFGHJKLM%µ", U">WXCVBN?./§"}),
        KeyLayout(1.5, {U"ё1234567890-=", U" йцукенгшщзхъ\\", U" фывапролджэ", U" ячсмитьбю.",
                        U"Ё!\"№;%:?*()_+", U" ЙЦУКЕНГШЩЗХЪ/", U" ФЫВАПРОЛДЖЭ", U" ЯЧСМИТЬБЮ,"}),
        KeyLayout(4, {U"`1234567890[]", U" ',.pyfgcrl/=\\", U" aoeuidhtns-", U" ;qjkxbmwvz",
                      U"~!@#$%^&*(){}", U" \"<>PYFGCRL?+|", U" AOEUIDHTNS_", U" :QJKXBMWVZ"}),
        KeyLayout(1.5, {U" /*-", U"789+", U"456", U"123", U"0 ."}),
        KeyLayout(2, {U"123", U"456", U"789", U"*0#"})};
    return layouts;
}

/// A guesser expects each move to be the one made `period` moves ago, and pays for a surprise.
class Walk {
public:
    Walk(const KeyLayout& layout, KeyPlace first)
        : layout_(layout), bits_(layout.start_bits() + (first.shifted ? 1 : 0)) {
        keys_[0] = first;
    }

    /// False if no walk goes on to this key.
    [[nodiscard]] bool go_to(KeyPlace key) {
        if (!key.exists() || length_ == keys_.size()) {
            return false;
        }
        keys_[length_] = key;
        const std::size_t period_before = period_;
        const auto move_bits = bits_for_last_move();
        if (!move_bits) {
            return false;
        }
        bits_ += *move_bits;
        if (shift_changes_at(length_)) {
            const bool as_before =
                length_ > period_before && shift_changes_at(length_ - period_before);
            const bool turns = length_ > 1 && move_to(length_) != move_to(length_ - 1);
            bits_ += as_before || turns || stroke_start_ == length_ ? 1.5 : 3;
        }
        ++length_;
        return true;
    }

    [[nodiscard]] double bits() const { return bits_ + std::log2(length_); }
    /// A walk that has cost as much as random keys would is lost.
    [[nodiscard]] bool is_promising() const {
        return bits_ < layout_.start_bits() + 5 +
                           (layout_.is_keypad() ? 1.5 : 2.5) * static_cast<double>(length_);
    }

private:
    [[nodiscard]] KeyMove move_to(std::size_t index) const {
        return keys_[index - 1].to(keys_[index]);
    }
    [[nodiscard]] bool shift_changes_at(std::size_t index) const {
        return keys_[index].shifted != keys_[index - 1].shifted;
    }

    [[nodiscard]] std::optional<double> bits_for_last_move() {
        const KeyMove move = move_to(length_);
        const bool neighbour = layout_.is_to_neighbour(move);
        const bool new_stroke = !neighbour && length_ - stroke_start_ >= 2 &&
                                layout_.is_to_neighbour(keys_[stroke_start_].to(keys_[length_]));
        const std::size_t stroke = length_ - stroke_start_;
        if (new_stroke) {
            stroke_start_ = length_;
        }
        if (length_ > period_ && move == move_to(length_ - period_)) {
            return 0;
        }
        if (new_stroke) {
            period_ = stroke;
            return 3.5;
        }
        // Up one column and down the next.
        if (length_ > 3 && move_to(length_ - 2) == move_to(length_ - 3) &&
            move_to(length_ - 2) == KeyMove{-move.down, -move.right}) {
            period_ = 1;
            return 1;
        }
        constexpr std::size_t longest_period = 6;
        for (std::size_t period = 1; period < length_ && period <= longest_period; ++period) {
            if (move == move_to(length_ - period)) {
                period_ = period;
                return period == 1 ? 1.5 : 2.5;
            }
        }
        period_ = 1;
        if (neighbour) {
            return length_ == 1 ? 1.5 : 3;
        }
        const bool skips_a_key =
            std::abs(move.down) + std::abs(move.right) == 2 && move.down * move.right == 0;
        return skips_a_key ? std::optional(4.5) : std::nullopt;
    }

    const KeyLayout& layout_;
    std::array<KeyPlace, 64> keys_;
    std::size_t length_ = 1;
    std::size_t period_ = 1;
    /// Where the fingers last jumped back, as to the "2" of "1qaz2wsx".
    std::size_t stroke_start_ = 0;
    double bits_;
};

bool may_begin_walk(KeyPlace first, KeyPlace second) {
    const KeyMove move = first.to(second);
    return first.exists() && second.exists() && move != KeyMove{} &&
           std::abs(move.down) + std::abs(move.right) <= 2;
}

} // namespace

void find_walks(Search& search) {
    const std::u32string& typed = search.text.typed;
    for (const KeyLayout& layout : key_layouts()) {
        for (std::size_t start = 0; start + 2 < typed.size(); ++start) {
            const KeyPlace first = layout.place_of(typed[start]);
            if (!may_begin_walk(first, layout.place_of(typed[start + 1]))) {
                continue;
            }
            Walk walk(layout, first);
            for (std::size_t last = start + 1;
                 last < typed.size() && walk.go_to(layout.place_of(typed[last])) &&
                 walk.is_promising();
                 ++last) {
                if (last >= start + 2) {
                    search.offer(PieceKind::keyboard_walk, start, last + 1, walk.bits());
                }
            }
        }
    }
    if (is_keyboard_sweep(search.text.plain)) {
        constexpr std::size_t likely_starts = 100;
        search.offer(PieceKind::keyboard_walk, 0, typed.size(),
                     std::log2(likely_starts * typed.size()) +
                         search.text.capital_bits(0, typed.size()));
    }
}

bool are_row_neighbours(char32_t one, char32_t other) {
    const KeyPlace from = key_layouts()[0].place_of(one);
    const KeyPlace to = key_layouts()[0].place_of(other);
    return from.exists() && from.row == to.row && std::abs(from.column - to.column) == 1;
}

} // namespace parlor
