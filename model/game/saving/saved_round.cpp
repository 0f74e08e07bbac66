#include "model/game/saving/saved_round.h"

#include "model/game/saving/saved_words.h"

#include <fmt/format.h>

namespace parlor {
namespace {

std::string_view word_for(RoundKind kind) {
    switch (kind) {
    case RoundKind::ordinary:
        return "ordinary";
    case RoundKind::daily:
        return "daily";
    case RoundKind::daily_practice:
        return "practice";
    case RoundKind::friends:
        return "friend";
    }
    return {};
}

std::optional<RoundKind> kind_with_word(std::string_view word) {
    using enum RoundKind;
    constexpr std::array kinds = {ordinary, daily, daily_practice, friends};
    const auto* const kind = std::ranges::find(kinds, word, word_for);
    return kind == kinds.end() ? std::nullopt : std::optional(*kind);
}

/// A round that release 1.0 cannot play has more words, and a slot of another name.
bool is_extended(const Round& round) {
    return round.mode().game != GameKind::classic || round.kind() == RoundKind::friends;
}

struct SlotName {
    bool extended;
    int number;

    [[nodiscard]] std::string key() const {
        return fmt::format("rounds/{}{}", extended ? "game" : "slot", number);
    }
    [[nodiscard]] Store::Claim claim(Store& store) const {
        return store.claim(fmt::format("{}-{}", extended ? "game" : "round", number));
    }
};

std::optional<SlotName> slot_with_key(const std::string& key) {
    constexpr std::size_t prefix_size = std::string_view("rounds/slot").size();
    const auto number =
        read_saved_number(std::string_view(key).substr(std::min(prefix_size, key.size())));
    for (const bool extended : {false, true}) {
        if (number && key == SlotName{extended, *number}.key()) {
            return SlotName{extended, *number};
        }
    }
    return std::nullopt;
}

/// The text of a typo is not kept: it could be anything that was on the clipboard.
std::string guess_word(Guess guess) {
    if (guess.kind == Guess::Kind::whole) {
        return std::to_string(guess.number);
    }
    return guess.kind == Guess::Kind::fraction ? "0.5" : "?";
}

std::string crossed_off_word(const Round& round) {
    std::string digits;
    for (std::size_t digit = 0; digit < round.crossed_off().size(); ++digit) {
        digits += round.crossed_off()[digit] ? std::to_string(digit) : "";
    }
    return digits.empty() ? "-" : digits;
}

/// Whether a later version may have saved it, with a new game, difficulty or kind of round.
bool holds_unknown_word(std::string_view value) {
    constexpr std::array<std::string_view, 6> other_words = {"hinted", "unhinted", "?",
                                                             "0.5",    "-",        ""};
    while (!value.empty()) {
        const std::string_view word = take_word(value);
        if (!difficulty_with_id(word) && !game_with_id(word) && !read_saved_number(word) &&
            !read_date(word) && !kind_with_word(word) &&
            std::ranges::count(other_words, word) == 0) {
            return true;
        }
    }
    return false;
}

/// The words that an extended round has in front of the others.
struct Extension {
    GameKind game = GameKind::classic;
    Range numbers{0, 0};
    int lie_turn = 0;
    std::string_view crossed_off;
};

Extension take_extension(std::string_view& value) {
    // "classic" is a difficulty too, but two numbers never follow one.
    std::string_view rest = value;
    const auto game = game_with_id(take_word(rest));
    const auto low = read_saved_number(take_word(rest));
    const auto high = read_saved_number(take_word(rest));
    const auto lie_turn = read_saved_number(take_word(rest));
    if (!game || !low || !high || !lie_turn) {
        return {};
    }
    const std::string_view crossed_off = take_word(rest);
    value = rest;
    return {*game, {*low, *high}, *lie_turn, crossed_off};
}

/// The round as it began.
std::optional<Round> take_start(std::string_view& value, const Extension& extension) {
    const auto difficulty = difficulty_with_id(take_word(value));
    const auto number = read_saved_number(take_word(value));
    const auto kind = kind_with_word(take_word(value));
    const auto date = read_date(take_word(value));
    if (!difficulty || !number || !kind || !date) {
        return std::nullopt;
    }
    if (kind == RoundKind::friends) {
        return Round::of_a_friend(extension.numbers, *number, *date);
    }
    const GameMode mode{extension.game, *difficulty};
    const RoundSecret secret{*number, extension.lie_turn};
    if (!is_offered(mode) || !rules_for(mode.game).could_draw(limits_of(mode), secret) ||
        (kind != RoundKind::ordinary && difficulty != Difficulty::classic)) {
        return std::nullopt;
    }
    return Round(mode, secret, *kind, *date);
}

std::optional<Round> replay(std::string_view value) {
    std::string_view rest = value;
    const Extension extension = take_extension(rest);
    std::optional<Round> round = take_start(rest, extension);
    if (!round) {
        return std::nullopt;
    }
    for (std::size_t digit = 0; digit < round->crossed_off().size(); ++digit) {
        round->cross_off(digit, extension.crossed_off.find(std::to_string(digit)) !=
                                    std::string_view::npos);
    }
    if (take_word(rest) == "hinted") {
        round->mark_hinted();
    }
    while (!rest.empty() && !round->is_over()) {
        if (is_wrong_form(round->guess(read_guess(take_word(rest))))) {
            return std::nullopt;
        }
    }
    return round_value(*round) == value ? round : std::nullopt;
}

} // namespace

std::string round_value(const Round& round) {
    std::string value;
    if (is_extended(round)) {
        value = fmt::format("{} {} {} {} {} ", id_of(round.mode().game), round.limits().numbers.low,
                            round.limits().numbers.high, round.lie_turn(), crossed_off_word(round));
    }
    value += fmt::format("{} {} {} {} {}", rules_of(round.mode().difficulty).id, round.secret(),
                         word_for(round.kind()), date_text(round.date()),
                         round.is_hinted() ? "hinted" : "unhinted");
    for (const Attempt& attempt : round.attempts()) {
        value += " " + guess_word(attempt.guess);
    }
    return value;
}

std::optional<Round> read_round(std::string_view value) {
    const std::optional<Round> round = replay(value);
    return round && !round->is_over() ? round : std::nullopt;
}

std::optional<Round> read_finished_round(std::string_view value) {
    std::optional<Round> round = replay(value);
    if (round && !round->is_over()) {
        round->give_up();
    }
    return round;
}

bool is_sound_round_value(const std::string& key, const std::string& value) {
    return !slot_with_key(key) || read_round(value) || holds_unknown_word(value);
}

std::optional<std::pair<RoundSlot, Round>> RoundSlot::claim_abandoned(Store& store, GameKind game) {
    const Settings settings = store.read();
    for (const auto& [key, value] : settings.all()) {
        const std::optional<SlotName> slot = slot_with_key(key);
        const auto of_the_game = [game](std::string_view saved) {
            const std::optional<Round> round = read_round(saved);
            return round && round->mode().game == game ? round : std::nullopt;
        };
        Store::Claim claim = slot && of_the_game(value) ? slot->claim(store) : nullptr;
        // Read again: its player may have finished it just before the claim.
        if (auto round = claim ? of_the_game(store.read().text(key).value_or("")) : std::nullopt) {
            return std::pair(RoundSlot(key, std::move(claim)), std::move(*round));
        }
    }
    return std::nullopt;
}

RoundSlot RoundSlot::claim_empty_for(Store& store, const Round& round) {
    const Settings settings = store.read();
    for (SlotName slot{is_extended(round), 1};; ++slot.number) {
        Store::Claim claim = settings.text(slot.key()) ? nullptr : slot.claim(store);
        if (claim && !store.read().text(slot.key())) {
            return {slot.key(), std::move(claim)};
        }
    }
}

} // namespace parlor
