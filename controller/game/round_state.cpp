#include "controller/game/round_state.h"

#include "controller/game/typed_text.h"
#include "controller/game/words.h"
#include <fmt/ranges.h>

namespace parlor::game {
namespace {

bool is_of_codes(const Round& round) {
    return round.mode().game == GameKind::bulls;
}

std::string prompt_in(const Round& round) {
    const words::OfGame said = words::of_game(round.mode().game);
    const bool over = round.is_over();
    Text sentence = over ? said.thought : said.thinking;
    if (round.is_daily()) {
        sentence = over ? said.daily_over : said.daily;
    } else if (round.kind() == RoundKind::friends) {
        sentence = over ? words::friends::was_from : words::friends::is_from;
    }
    return words::with_range(sentence, round.limits().numbers, "date"_a = date_text(round.date()));
}

} // namespace

SearchState search_of(const Round& round, const std::string& typed) {
    const Range numbers = round.limits().numbers;
    SearchState search =
        search_state(numbers, round.attempts(),
                     round.rules().may_lie() ? std::optional(round.attempts_left()) : std::nullopt);
    search.prompt = prompt_in(round);
    NumberLine& line = search.line;
    const int left = round.possibilities_after(round.attempts().size())->count();
    if (round.is_over()) {
        line.picked = round.secret();
        line.caption = round.is_won() ? secret_of(round)
                                      : words::of_game(round.mode().game).were_possible(left);
        if (const std::optional<std::size_t> lie = round.lie()) {
            search.history[*lie] = words::lie::marked("answer"_a = search.history[*lie]);
        }
    } else if (is_of_codes(round)) {
        line.caption = words::bulls::remaining(left);
    } else if (const Guess guess = read_guess_within(without_grouping(typed), numbers);
               guess.kind == Guess::Kind::whole && line.shown.contains(guess.number)) {
        line.picked = guess.number;
    }
    return search;
}

std::optional<CodeBoard> board_of(const Round& round, const std::string& typed) {
    if (!is_of_codes(round)) {
        return std::nullopt;
    }
    CodeBoard board{.typed = digits_in(typed).substr(0, code_length),
                    .attempts = round.limits().attempts,
                    .crossed_off = round.crossed_off()};
    for (const Attempt& attempt : round.attempts()) {
        const std::string digits = words::guess_of(attempt);
        // With spaces, a screen reader says the digits and not a number in the thousands.
        board.rows.push_back({digits, attempt.bulls, attempt.cows, "",
                              words::bulls::row("number"_a = board.rows.size() + 1,
                                                "digits"_a = fmt::to_string(fmt::join(digits, " ")),
                                                "answer"_a = words::answer_of(attempt))});
    }
    std::string crossed;
    for (std::size_t digit = 0; digit < board.crossed_off.size(); ++digit) {
        crossed = in_turn({crossed, board.crossed_off[digit] ? std::to_string(digit) : ""},
                          words::list_separator());
    }
    board.keys_in_words =
        in_turn({words::bulls::keys(),
                 crossed.empty() ? "" : words::bulls::crossed_off_list("digits"_a = crossed)});
    return board;
}

std::string lie_of(const Round& round) {
    if (!round.rules().may_lie() || round.attempts().empty()) {
        return "";
    }
    const std::optional<std::size_t> lie = round.lie();
    if (!lie) {
        return words::lie::none;
    }
    const Attempt& attempt = round.attempts()[*lie];
    const Text sentence =
        attempt.verdict == Verdict::too_low ? words::lie::not_too_low : words::lie::not_too_high;
    return sentence("turn"_a = *lie + 1, "guess"_a = words::of(attempt.guess));
}

std::string secret_of(const Round& round) {
    const GameKind game = round.mode().game;
    return words::of_game(game).secret_was("secret"_a = words::of(game, round.secret()));
}

} // namespace parlor::game
