#include "model/game/saved_round.h"

#include "model/game/saved_words.h"

#include <fmt/format.h>

namespace parlor {
namespace {

constexpr std::string_view slot_prefix = "rounds/slot";
// In the order of RoundKind.
constexpr std::array<std::string_view, 3> kind_words = {"ordinary", "daily", "practice"};

std::string slot_key(int number) {
    return fmt::format("{}{}", slot_prefix, number);
}

std::optional<int> slot_number(const std::string& key) {
    const auto number =
        key.starts_with(slot_prefix) ? read_saved_number(key.substr(slot_prefix.size())) : 0;
    return number && key == slot_key(*number) ? number : std::nullopt;
}

Store::Claim claim_slot(Store& store, int number) {
    return store.claim(fmt::format("round-{}", number));
}

/// The text of a typo is not kept: it could be anything that was on the clipboard.
std::string guess_word(Guess guess) {
    if (guess.kind == Guess::Kind::whole) {
        return std::to_string(guess.number);
    }
    return guess.kind == Guess::Kind::fraction ? "0.5" : "?";
}

/// Such as a difficulty or a kind of round that a later version has added.
bool holds_unknown_word(std::string_view value) {
    constexpr std::array<std::string_view, 5> other_words = {"hinted", "unhinted", "?", "0.5", ""};
    while (!value.empty()) {
        const std::string_view word = take_word(value);
        if (!difficulty_with_id(word) && !read_saved_number(word) && !read_date(word) &&
            std::ranges::count(kind_words, word) + std::ranges::count(other_words, word) == 0) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string round_value(const Round& round) {
    std::string value =
        fmt::format("{} {} {} {} {}", rules_of(round.difficulty()).id, round.secret(),
                    kind_words.at(static_cast<std::size_t>(round.kind())), date_text(round.date()),
                    round.is_hinted() ? "hinted" : "unhinted");
    for (const Attempt& attempt : round.attempts()) {
        value += " " + guess_word(attempt.guess);
    }
    return value;
}

std::optional<Round> read_round(std::string_view value) {
    std::string_view rest = value;
    const auto difficulty = difficulty_with_id(take_word(rest));
    const auto secret = read_saved_number(take_word(rest));
    const auto kind = static_cast<std::size_t>(std::ranges::find(kind_words, take_word(rest)) -
                                               kind_words.begin());
    const auto date = read_date(take_word(rest));
    if (!difficulty || !secret || !rules_of(*difficulty).numbers.contains(*secret) || !date ||
        kind == kind_words.size() || (kind != 0 && difficulty != Difficulty::classic)) {
        return std::nullopt;
    }
    Round round(*difficulty, *secret, static_cast<RoundKind>(kind), *date);
    if (take_word(rest) == "hinted") {
        round.take_hint();
    }
    while (!rest.empty() && !round.is_over()) {
        round.guess(read_guess(take_word(rest)));
    }
    return !round.is_over() && round_value(round) == value ? std::optional(round) : std::nullopt;
}

bool is_sound_round_value(const std::string& key, const std::string& value) {
    return !slot_number(key) || read_round(value) || holds_unknown_word(value);
}

std::optional<std::pair<RoundSlot, Round>> RoundSlot::claim_abandoned(Store& store) {
    const Settings settings = store.read();
    for (const auto& [key, value] : settings.all()) {
        const std::optional<int> number = slot_number(key);
        Store::Claim claim = number && read_round(value) ? claim_slot(store, *number) : nullptr;
        // Read again: its player may have finished it just before the claim.
        if (auto round = claim ? read_round(store.read().text(key).value_or("")) : std::nullopt) {
            return std::pair(RoundSlot(key, std::move(claim)), std::move(*round));
        }
    }
    return std::nullopt;
}

RoundSlot RoundSlot::claim_empty(Store& store) {
    const Settings settings = store.read();
    for (int number = 1;; ++number) {
        Store::Claim claim = settings.text(slot_key(number)) ? nullptr : claim_slot(store, number);
        if (claim && !store.read().text(slot_key(number))) {
            return {slot_key(number), std::move(claim)};
        }
    }
}

} // namespace parlor
