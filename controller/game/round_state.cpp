#include "controller/game/round_state.h"

#include "controller/game/typed_text.h"
#include "controller/game/words.h"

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
    SearchState search = search_state(numbers, round.attempts(), round.rules().may_lie());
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
    CodeBoard board{.digits = digits_in(typed).substr(0, code_length),
                    .crossed_off = round.crossed_off()};
    if (round.is_over()) {
        board.digits = words::of(GameKind::bulls, round.secret());
        board.bulls = code_length;
        board.has_pegs = round.is_won();
    } else if (board.digits.empty() && !round.attempts().empty()) {
        const Attempt& last = round.attempts().back();
        board.digits = words::of(GameKind::bulls, last.guess.number);
        board.bulls = last.bulls;
        board.cows = last.cows;
    }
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
