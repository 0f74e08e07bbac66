#include "model/password/generation/pin.h"

#include "model/password/generation/grouped_generator.h"
#include "model/password/generation/sifting_generator.h"
#include "model/password/password_error.h"
#include "model/password/strength/runs.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace parlor {
namespace {

/// "1234", "8642", "7890"
bool steps_evenly(std::u32string_view digits) {
    const auto step = [&](std::size_t index) {
        return (digits[index] + 10 - digits[index - 1]) % 10;
    };
    for (std::size_t index = 2; index < digits.size(); ++index) {
        if (step(index) != step(1)) {
            return false;
        }
    }
    return true;
}

/// "1221", "112233"
bool mirrors_or_doubles(std::u32string_view digits) {
    bool doubled = true;
    for (std::size_t index = 1; index < digits.size(); index += 2) {
        doubled = doubled && digits[index] == digits[index - 1];
    }
    return doubled || std::equal(digits.begin(), digits.end(), digits.rbegin());
}

/// "147258", "2580"
bool follows_keypad(std::u32string_view digits) {
    constexpr std::array<std::u32string_view, 10> lines{U"2580", U"1379", U"123", U"456", U"789",
                                                        U"147",  U"258",  U"369", U"159", U"357"};
    while (!digits.empty()) {
        const auto* const line = std::ranges::find_if(lines, [&](std::u32string_view keys) {
            return digits.starts_with(keys) ||
                   digits.starts_with(std::u32string(keys.rbegin(), keys.rend()));
        });
        if (line == lines.end()) {
            return false;
        }
        digits.remove_prefix(line->size());
    }
    return true;
}

/// `form` has a letter for each digit: "DDMMYY".
bool is_date_of_form(std::u32string_view digits, std::string_view form) {
    const auto part = [&](char letter, unsigned if_absent) {
        unsigned number = 0;
        for (std::size_t index = 0; index < form.size(); ++index) {
            number = form[index] == letter ? number * 10 + (digits[index] - U'0') : number;
        }
        return form.find(letter) == std::string_view::npos ? if_absent : number;
    };
    const unsigned year = part('Y', 0);
    return (std::chrono::month(part('M', 1)) / std::chrono::day(part('D', 1))).ok() &&
           (std::ranges::count(form, 'Y') < 4 || (year >= 1900 && year < 2100));
}

bool is_date(std::u32string_view digits) {
    constexpr std::array<std::string_view, 24> forms{
        "YYYY",    "DDMM",    "MMDD",    "MMYY",    "DMMYY",    "MDDYY",    "DDMYY",    "MMDYY",
        "MYYYY",   "DDMMYY",  "MMDDYY",  "YYMMDD",  "MMYYYY",   "YYYYMM",   "DMYYYY",   "MDYYYY",
        "DMMYYYY", "DDMYYYY", "MDDYYYY", "MMDYYYY", "DDMMYYYY", "MMDDYYYY", "YYYYMMDD", "YYYYDDMM"};
    return std::ranges::any_of(forms, [&](std::string_view form) {
        return form.size() == digits.size() && is_date_of_form(digits, form);
    });
}

} // namespace

bool is_guessable_pin(std::u32string_view digits) {
    return !RunLimits{.repeating = 2, .sequential = 3}.met_by(digits) || steps_evenly(digits) ||
           is_repeat(digits) || mirrors_or_doubles(digits) || follows_keypad(digits) ||
           is_date(digits);
}

std::unique_ptr<Generator> make_pin_generator(CharacterSet digits, int length) {
    const GenerationFault too_few_digits{GenerationFault::Kind::too_few_digits, PasswordKind::pin};
    constexpr std::size_t cost = 200;
    if (length < shortest_pin || length > longest_pin) {
        throw PasswordError(GenerationFault{.kind = GenerationFault::Kind::pin_length,
                                            .making = PasswordKind::pin,
                                            .least = shortest_pin,
                                            .most = longest_pin});
    }
    if (digits.empty()) {
        throw PasswordError(too_few_digits);
    }
    return std::make_unique<SiftingGenerator>(
        std::make_unique<GroupedGenerator>(digits, length, ""),
        Sieve{std::not_fn(is_guessable_pin), cost, too_few_digits});
}

PinJudgement judge_pin(double entropy_bits) {
    const double odds = std::max(std::exp2(entropy_bits) / pin_tries, 1.0);
    return {odds >= 50'000 ? PasswordVerdict::strong
            : odds >= 500  ? PasswordVerdict::fair
                           : PasswordVerdict::weak,
            odds};
}

std::optional<PinJudgement> judge_typed_pin(std::string_view text) {
    if (text.size() < shortest_pin || text.size() > longest_pin ||
        text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    if (is_guessable_pin(std::u32string(text.begin(), text.end()))) {
        return PinJudgement{};
    }
    return judge_pin(
        make_pin_generator(CharacterSet::digit(), static_cast<int>(text.size()))->entropy().bits);
}

} // namespace parlor
