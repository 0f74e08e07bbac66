#include "model/pig_latin/back/readings/readings.h"

#include "model/pig_latin/back/readings/common_words.h"
#include "model/pig_latin/back/readings/lenient_readings.h"
#include "model/pig_latin/back/readings/word_list.h"
#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"
#include "model/pig_latin/words/word_rules.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>

namespace parlor::pig_latin {
namespace {

/// In bytes. No word opens with more, and a limit keeps an endless word from taking endless time.
constexpr std::size_t longest_opening = 16;

bool is_acronym_with_s(std::string_view word) {
    const std::string_view acronym = word.substr(0, word.size() - 1);
    // Three capitals are needed, or "He's" would come back as "HE's".
    return word.ends_with('s') && is_all_capitals(acronym) &&
           is_all_capitals(acronym.substr(character_at(acronym, 0).size));
}

/// Puts the end of `letters`, from `cut` on, back in front.
std::string move_back(std::string_view letters, std::size_t cut) {
    const std::string_view stayed = letters.substr(0, cut);
    const std::string_view moved = letters.substr(cut);
    if (!character_at(stayed, 0).capital || is_all_capitals(letters)) {
        return std::string(moved).append(stayed);
    }
    std::string word;
    append_capitalised(word, moved);
    // Pig Latin hides whether the vowel was a capital already, as in McAdam, CPUs and NASA's.
    std::string both = word + std::string(stayed);
    if (word == "Mc" || is_acronym_with_s(both)) {
        return both;
    }
    append_uncapitalised(word, stayed);
    return word;
}

/// Every way to undo the rules, right or wrong.
std::vector<std::string> guess_words(std::string_view pig_latin, const Dialect& dialect) {
    std::string letters(pig_latin.substr(0, pig_latin.size() - 2));
    std::erase(letters, '-');
    std::vector<std::string> words;
    words.reserve(8);
    words.push_back(letters);
    if (dialect.suffix != Suffix::ay) {
        words.push_back(letters.substr(0, letters.size() - 1));
    }
    for (std::size_t moved = 1; moved < letters.size() && moved <= longest_opening; ++moved) {
        const Character first = character_at(letters, letters.size() - moved);
        // No vowel moves, but for the u of qu.
        if (first.kind == Kind::vowel && first.code != 'u' && first.code != 'U') {
            break;
        }
        if (first.is_letter()) {
            words.push_back(move_back(letters, letters.size() - moved));
        }
    }
    return words;
}

bool translates_to(std::string_view word, std::string_view pig_latin, const Dialect& dialect) {
    std::size_t last = word.size();
    while (last > 0 && is_continuation_byte(word[--last])) {
    }
    if (word.empty() || character_at(word, last).kind == Kind::apostrophe) {
        return false;
    }
    std::string translation;
    append_pig_latin(translation, word, dialect);
    return translation == pig_latin;
}

/// `unlisted` if the list lacks the word.
double rarity_in_list(std::string_view word, std::optional<double> rank, bool capitalised) {
    if (rank) {
        return *rank;
    }
    if (word.size() == 1) {
        return 4;
    }
    const Tiers tiers = look_up(word);
    const double as_word = tiers.as_word > 0 ? tiers.as_word : unlisted;
    // A capital makes a name likelier, but not a symbol such as Yb.
    const int for_case = capitalised && word.size() > 2 ? -1 : 2;
    const double as_name = tiers.as_name > 0 ? tiers.as_name + for_case : unlisted;
    return std::min(as_word, std::max(as_name, 1.0));
}

/// How unlike English a word's beginning and end are: from 0 up to 1, for ones that no word has.
double oddness_of(std::string_view word) {
    const auto surprise = [](double share) {
        constexpr double never = 1e-9;
        return std::log(share + never) / std::log(never);
    };
    if (word.ends_with("'s") || word.ends_with("'d")) {
        word.remove_suffix(2);
    }
    if (word.find('\'') != std::string_view::npos) {
        return 1;
    }
    const std::size_t consonants = take_apart(word, {}).moves.size();
    // The short beginning tells "thra" from "rtha", and the long one "wood" from "oodh".
    const std::string_view to_first_vowel = word.substr(0, consonants + 1);
    const std::string_view longer = word.substr(0, std::max<std::size_t>(consonants + 2, 3));
    return 0.35 * surprise(share_beginning_with(to_first_vowel)) +
           0.15 * surprise(share_beginning_with(longer)) + 0.5 * surprise(share_ending_like(word));
}

/// By the lists alone, which is quick.
Reading rate_roughly(std::string word) {
    const bool capitalised = character_at(word, 0).capital;
    std::string letters = folded(word);
    const CommonWord common = among_common_words(letters);
    double rarity = rarity_in_list(letters, common.rank, capitalised);
    if (rarity == unlisted && letters.ends_with("'s")) {
        const std::string_view owner = std::string_view(letters).substr(0, letters.size() - 2);
        rarity = std::min(rarity,
                          rarity_in_list(owner, rank_among_common_words(owner), capitalised) + 1);
    }
    return {std::move(word), std::move(letters), rarity, common.habit, common.expectations};
}

/// Never takes a listed word as far as `unlisted`.
void add_oddness(Reading& reading) {
    const std::string_view letters = reading.folded;
    if (reading.rarity >= unlisted) {
        reading.rarity += 20 * oddness_of(letters);
    } else if (reading.rarity >= 1) {
        // Within a tier, "stop" is likelier than "tops".
        reading.rarity += (letters.ends_with('s') ? 0.5 : 0) + 0.4 * oddness_of(letters);
    }
}

enum class Wanted { listed, likely, all };

std::vector<Reading> read_strictly(std::string_view pig_latin, const Dialect& dialect,
                                   Wanted wanted) {
    std::vector<std::string> words = guess_words(pig_latin, dialect);
    std::vector<Reading> readings;
    readings.reserve(words.size());
    for (std::string& word : words) {
        if (std::ranges::find(readings, word, &Reading::word) == readings.end()) {
            readings.push_back(rate_roughly(std::move(word)));
        }
    }
    const auto is_listed = [](const Reading& reading) { return reading.rarity < unlisted; };
    std::erase_if(readings, [&](const Reading& reading) {
        return is_listed(reading) && !translates_to(reading.word, pig_latin, dialect);
    });
    const auto is_english = [&](const Reading& reading) {
        return is_listed(reading) && !dialect.kept.contains(reading.word);
    };
    const bool listed_only =
        wanted == Wanted::listed ||
        (wanted == Wanted::likely && std::ranges::any_of(readings, is_english));
    std::erase_if(readings, [&](const Reading& reading) {
        return !is_listed(reading) &&
               (listed_only || !translates_to(reading.word, pig_latin, dialect));
    });
    for (Reading& reading : readings) {
        add_oddness(reading);
        // A kept word would not have been translated, but it is still better than nonsense.
        if (dialect.kept.contains(reading.word)) {
            reading.rarity = unlisted;
        }
    }
    return readings;
}

std::vector<Reading> find(std::string_view pig_latin, const Dialect& dialect, Wanted wanted) {
    if (pig_latin.size() < 3 || !(pig_latin.ends_with("ay") || pig_latin.ends_with("AY"))) {
        return {};
    }
    std::vector<Reading> readings = read_strictly(pig_latin, dialect, wanted);
    if (dialect.lenient) {
        add_lenient_readings(pig_latin, dialect, readings);
    }
    if (readings.size() > 1) { // or the sort would still ask for memory
        std::stable_sort(readings.begin(), readings.end(),
                         [](const Reading& a, const Reading& b) { return a.rarity < b.rarity; });
    }
    return readings;
}

} // namespace

Reading rate(std::string word) {
    Reading reading = rate_roughly(std::move(word));
    add_oddness(reading);
    return reading;
}

std::optional<Reading> rate_if_listed(std::string word) {
    Reading reading = rate_roughly(std::move(word));
    if (reading.rarity >= unlisted) {
        return std::nullopt;
    }
    add_oddness(reading);
    return reading;
}

std::vector<Reading> find_readings(std::string_view pig_latin, const Dialect& dialect) {
    return find(pig_latin, dialect, Wanted::all);
}

std::vector<Reading> find_likely_readings(std::string_view pig_latin, const Dialect& dialect) {
    return find(pig_latin, dialect, Wanted::likely);
}

std::vector<Reading> find_listed_readings(std::string_view pig_latin, const Dialect& dialect) {
    return find(pig_latin, dialect, Wanted::listed);
}

} // namespace parlor::pig_latin
