#include "model/pig_latin/back/detection.h"

#include "model/pig_latin/back/back_translator.h"
#include "model/pig_latin/words/characters.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace parlor::pig_latin {
namespace {

/// Runs that may be Pig Latin, each once, with a space after each.
struct Sample {
    std::string runs;
    /// The runs with a q, since only those show whether qu moves as one.
    std::string runs_with_q;
    /// How many were met, with repeats, and not counting English such as "day".
    std::size_t met = 0;
};

Sample sample_of(std::string_view text) {
    constexpr std::size_t longest = 48;
    constexpr std::size_t enough = 1'500;
    Sample sample;
    std::unordered_set<std::string_view> seen;
    for (std::size_t begin = 0; begin < text.size() && sample.runs_with_q.size() < enough / 10;) {
        const std::string_view run = Range{begin, end_of_run(text, begin)}.of(text);
        begin += run.size() + character_at(text, begin + run.size()).size;
        const std::size_t last_y = run.find_last_of("yY");
        if (run.size() > longest || last_y == std::string_view::npos || last_y < 2 ||
            (run[last_y - 1] != 'a' && run[last_y - 1] != 'A')) {
            continue;
        }
        // English words that end so mostly begin with a consonant, and Pig Latin with a vowel.
        sample.met += character_at(run, 0).kind == Kind::vowel && last_y > 3 ? 1 : 0;
        const bool has_q = run.find_first_of("qQ") != std::string_view::npos;
        std::string& list = has_q ? sample.runs_with_q : sample.runs;
        if (list.size() < enough && seen.insert(run).second) {
            list.append(run).append(" ");
        }
    }
    return sample;
}

/// Every byte that is read as English counts, and more for a commoner word.
double english_in(std::string_view runs, const Dialect& dialect) {
    double english = 0;
    BackTranslator(dialect, find_likely_readings)
        .read(runs, [&](const Found& word, std::span<const Reading> readings, std::size_t) {
            if (!readings.empty()) {
                // Even a word that the list lacks is better than no reading.
                const double worth = std::max(unlisted - readings.front().rarity, 0.0) +
                                     1 / (1 + readings.front().rarity);
                english += worth * static_cast<double>(word.range.end - word.range.begin);
            }
        });
    return english;
}

Dialect best_for(const Sample& sample, const Dialect& usual, Unknowns unknowns) {
    Dialect best{usual.suffix, usual.hyphenated, usual.qu_as_one};
    double most = 0;
    const auto consider = [&](std::string_view runs, const Dialect& other) {
        if (const double english = english_in(runs, other); english > most) {
            most = english;
            best = other;
        }
    };
    const std::string all = sample.runs + sample.runs_with_q;
    for (const bool qu_as_one : {usual.qu_as_one, !usual.qu_as_one}) {
        for (const bool hyphenated : {usual.hyphenated, !usual.hyphenated}) {
            for (const int step : {0, 1, 2}) {
                const auto suffix =
                    static_cast<Suffix>((static_cast<int>(usual.suffix) + step) % 3);
                const bool may_hyphenate = !hyphenated || all.find('-') != std::string::npos;
                if ((step == 0 || unknowns.suffix) &&
                    (hyphenated == usual.hyphenated || (unknowns.hyphens && may_hyphenate)) &&
                    (qu_as_one == usual.qu_as_one ||
                     (unknowns.qu && !sample.runs_with_q.empty()))) {
                    consider(all, {suffix, hyphenated, qu_as_one});
                }
            }
        }
    }
    best.kept = usual.kept;
    best.lenient = true;
    return best;
}

} // namespace

Dialect detect_dialect(std::string_view text, const Dialect& usual, Unknowns unknowns) {
    return best_for(sample_of(text), usual, unknowns);
}

bool Detector::read(std::string_view block) {
    constexpr std::size_t enough = 64 * 1024;
    constexpr std::size_t convincing = 200;
    if (settled_) {
        return false;
    }
    beginning_ += block;
    // Looking again at every short line would take time that grows with the square.
    const std::size_t size = beginning_.size();
    if (size > 1'000 && size < enough && size < 2 * size_at_last_look_) {
        return false;
    }
    size_at_last_look_ = size;
    const Sample sample = sample_of(beginning_);
    if (size >= enough) {
        settled_ = sample.met >= convincing;
        beginning_.clear();
        size_at_last_look_ = 0;
    }
    if (size >= enough && sample.met == 0) {
        return false;
    }
    const Dialect before = std::exchange(dialect_, best_for(sample, usual_, unknowns_));
    return !has_same_rules(before, dialect_);
}

} // namespace parlor::pig_latin
