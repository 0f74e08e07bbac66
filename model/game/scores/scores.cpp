#include "model/game/scores/scores.h"

#include "model/game/round/review.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {

std::string tidy_name(std::string_view typed) {
    std::u32string name = to_code_points(typed);
    const auto breaks_the_line = [](char32_t character) {
        return character < U' ' || (character >= 0x7F && character < 0xA0) ||
               character == U'\u2028' || character == U'\u2029';
    };
    std::ranges::replace_if(name, breaks_the_line, U' ');
    name = to_code_points(trim_white_space(to_utf8(name)));
    return trim_white_space(to_utf8(name.substr(0, longest_name)));
}

int Scores::wins() const {
    int total = 0;
    for (const auto& [attempts, count] : wins_by_attempts) {
        total += count;
    }
    return total;
}

std::optional<std::size_t> Scores::place_for(const Round& round) const {
    const auto place = static_cast<std::size_t>(
        std::ranges::upper_bound(top_ten, round.attempts_used(), {}, &Score::attempts) -
        top_ten.begin());
    return round.is_won() && round.may_set_record() && place < top_ten_size ? std::optional(place)
                                                                            : std::nullopt;
}

void Scores::add(const Round& round, Date today, const std::string& last_name) {
    if (!round.counts()) {
        return;
    }
    ++played;
    streak = round.is_won() ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
    if (round.is_won()) {
        ++wins_by_attempts[round.attempts_used()];
    }
    if (round.is_won() && round.may_set_record()) {
        best_accuracy = std::max(best_accuracy.value_or(0), accuracy_of(review(round)));
    }
    if (const std::optional<std::size_t> place = place_for(round)) {
        const bool unnamed = *place == 0 || last_name.empty();
        top_ten.insert(
            top_ten.begin() + static_cast<std::ptrdiff_t>(*place),
            {round.attempts_used(), today, unnamed ? std::string(unnamed_mark) : last_name});
        top_ten.resize(std::min(top_ten.size(), top_ten_size));
    }
}

} // namespace parlor
