#include "model/password/generation/passphrase_generator.h"

#include "model/password/generation/crude_words.h"
#include "model/password/generation/separator.h"
#include "model/password/generation/trial.h"
#include "model/password/password_error.h"
#include "model/password/strength/runs.h"
#include "model/password/strength/strength.h"
#include "model/password/strength/word_lists.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

char32_t capital_of(char32_t letter) {
    return CharacterSet::lower().contains(letter) ? letter - U'a' + U'A' : letter;
}

[[noreturn]] void refuse_passphrase(GenerationFault fault) {
    fault.making = PasswordKind::passphrase;
    throw PasswordError(std::move(fault));
}

} // namespace

PassphraseGenerator::PassphraseGenerator(Policy policy, int words,
                                         const std::optional<std::string>& separator)
    : policy_(std::move(policy)), alphabet_(policy_.usable() & CharacterSet::visible()),
      word_count_(static_cast<std::size_t>(words)),
      separator_(separator_for(policy_, separator, PasswordKind::passphrase)),
      letters_(alphabet_.overlaps(CharacterSet::lower()) ? CharacterSet::lower()
                                                         : CharacterSet::upper()) {
    if (words < 1 || words > most_passphrase_words) {
        refuse_passphrase(
            {.kind = GenerationFault::Kind::word_count, .most = most_passphrase_words});
    }
    plan_additions();
    choose_words();
    count_phrases();
    if (policy_.runs.any() || policy_.kind == Policy::Kind::nist) {
        measure_losses();
    }
}

std::string PassphraseGenerator::generate(FairRandom& random) const {
    std::u32string text;
    while (!attempt(random, text)) {
    }
    return to_utf8(text);
}

/// Counts only what every phrase is sure to hold, so that all phrases get the same additions.
void PassphraseGenerator::plan_additions() {
    constexpr std::size_t surely_uncapitalised_letters = 2;
    const CharacterSet capitals = CharacterSet::upper() & alphabet_;
    const bool most_words_have_a_capital = capitals.characters().size() > 20;
    for (const Requirement& requirement : policy_.required) {
        const CharacterSet wanted = requirement.characters;
        const bool capitals_serve = most_words_have_a_capital && wanted.includes(capitals);
        std::size_t held = capitals_serve ? capitalised_words_ : 0;
        if (wanted.includes(letters_ & alphabet_)) {
            held += surely_uncapitalised_letters * word_count_;
        }
        for (const char32_t character : separator_) {
            held += wanted.contains(character) ? word_count_ - 1 : 0;
        }
        for (const CharacterSet& addition : additions_) {
            held += wanted.includes(addition) ? 1U : 0U;
        }
        for (; held < static_cast<std::size_t>(requirement.count); ++held) {
            if (capitals_serve && capitalised_words_ < word_count_) {
                ++capitalised_words_;
            } else {
                additions_.push_back(wanted & alphabet_);
            }
        }
    }
}

void PassphraseGenerator::choose_words() {
    const auto usable = [&](char32_t letter) { return alphabet_.contains(letter); };
    for (const std::string_view listed : eff_words()) {
        if (std::ranges::binary_search(crude_words, listed)) {
            continue;
        }
        std::u32string word(listed.begin(), listed.end());
        if (letters_ == CharacterSet::upper()) {
            std::ranges::transform(word, word.begin(), capital_of);
        }
        // Between hyphens, "yo-yo" would read as two words.
        const bool splits = separator_ == U"-" && word.find(U'-') != std::u32string::npos;
        if (std::ranges::all_of(word, usable) && !splits && policy_.runs.met_by(word) &&
            (capitalised_words_ == 0 || usable(capital_of(word[0])))) {
            words_by_size_.resize(std::max(words_by_size_.size(), word.size() + 1));
            words_by_size_[word.size()].push_back(word);
        }
    }
    if (words_by_size_.empty()) {
        refuse_passphrase({GenerationFault::Kind::no_words});
    }
}

void PassphraseGenerator::count_phrases() {
    const std::u32string sample_joint = U"a" + separator_ + U"a";
    const auto joint = static_cast<std::size_t>(password_length(policy_, sample_joint) - 2);
    const std::size_t others = joint * (word_count_ - 1) + additions_.size();
    const std::size_t most_letters = (words_by_size_.size() - 1) * word_count_;
    ways_.assign(word_count_ + 1, std::vector<Ways>(most_letters + words_by_size_.size()));
    for (std::size_t letters = 0; letters <= most_letters; ++letters) {
        const bool fits = letters + others >= static_cast<std::size_t>(policy_.min_length) &&
                          letters + others <= static_cast<std::size_t>(policy_.max_length);
        ways_[0][letters] = fits ? 1 : 0;
    }
    for (std::size_t left = 1; left <= word_count_; ++left) {
        for (std::size_t letters = 0; letters <= most_letters; ++letters) {
            for (std::size_t size = 0; size < words_by_size_.size(); ++size) {
                ways_[left][letters] += ways_through(letters, size, left - 1);
            }
        }
    }

    Ways phrases = ways_[word_count_][0];
    if (phrases == 0) {
        const bool too_short = most_letters + others < static_cast<std::size_t>(policy_.min_length);
        refuse_passphrase({.kind = too_short ? GenerationFault::Kind::phrase_too_short
                                             : GenerationFault::Kind::phrase_too_long,
                           .count = static_cast<long long>(word_count_),
                           .least = policy_.min_length,
                           .most = policy_.max_length});
    }
    for (const CharacterSet& addition : additions_) {
        phrases *= static_cast<Ways>(addition.characters().size());
    }
    entropy_ = {static_cast<double>(std::log2(phrases))};
}

void PassphraseGenerator::measure_losses() {
    constexpr std::size_t cost_of_a_word = 40;
    std::u32string text;
    const auto share = measure_success([&](FairRandom& random) { return attempt(random, text); },
                                       (cost_of_a_word + separator_.size()) * word_count_ +
                                           cost_of_a_word * additions_.size());
    if (!share) {
        refuse_passphrase({GenerationFault::Kind::rarely_valid_phrase});
    }
    entropy_ = {entropy_.bits + std::log2(*share), false};
}

Ways PassphraseGenerator::ways_through(std::size_t letters, std::size_t size,
                                       std::size_t left) const {
    return static_cast<Ways>(words_by_size_[size].size()) * ways_[left][letters + size];
}

bool PassphraseGenerator::attempt(FairRandom& random, std::u32string& text) const {
    text.clear();
    std::vector<Ways> weights(words_by_size_.size());
    std::size_t letters = 0;
    for (std::size_t index = 0; index < word_count_; ++index) {
        for (std::size_t size = 0; size < weights.size(); ++size) {
            weights[size] = ways_through(letters, size, word_count_ - index - 1);
        }
        const auto& words = words_by_size_[random.weighted(weights)];
        const std::u32string& word = words[random.below(words.size())];
        text.append(index > 0 ? separator_ : U"");
        text += index < capitalised_words_ ? capital_of(word[0]) : word[0];
        text.append(word, 1);
        letters += word.size();
    }
    for (const CharacterSet& addition : additions_) {
        const std::string choices = addition.characters();
        text += static_cast<char32_t>(choices[random.below(choices.size())]);
    }
    // Only a few words together can spell one that is in a dictionary.
    const bool common =
        policy_.kind == Policy::Kind::nist &&
        (word_count_ > 3 ? is_repeat(text) || is_sequence(text) : rate_strength(text).common);
    return policy_.runs.met_by(text) && !common;
}

} // namespace parlor
