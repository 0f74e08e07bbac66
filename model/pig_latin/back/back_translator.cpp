#include "model/pig_latin/back/back_translator.h"

#include "model/pig_latin/words/characters.h"

namespace parlor::pig_latin {
namespace {

using Language = Situation::Language;

constexpr std::size_t most_cached_bytes = 8 * 1024 * 1024;

} // namespace

void BackTranslator::read(std::string_view text, const Visitor& visit) {
    find_words(text, dialect_.kept, found_);
    std::size_t position = 0;
    for (std::size_t index = 0; index < found_.size(); ++index) {
        Found word = found_[index];
        if (is_hyphenated_word(text, index)) {
            word = {{word.range.begin, found_[++index].range.end}};
        }
        remember_punctuation(Range{position, word.range.begin}.of(text));
        position = word.range.end;

        if (word.obstacle != Obstacle::none) {
            // A stream skips an overlong run, so here too it must not affect the next word.
            if (word.obstacle != Obstacle::too_long) {
                remember_word({});
            }
            visit(word, {}, 0);
            continue;
        }
        const std::string_view letters = word.range.of(text);
        const std::vector<Reading>& readings = readings_of(letters);
        const std::size_t best = choose(letters, readings);
        const bool translated = !readings.empty() && readings[best].word != letters;
        situation_.set_language(translated ? Language::pig_latin : Language::english);
        remember_word(translated ? readings[best].expectations : Expectations{});
        visit(word, readings, best);
    }
    remember_punctuation(text.substr(position));
}

void BackTranslator::translate_by_reading(std::string_view text, std::string& result) {
    std::size_t copied = 0;
    read(text, [&](const Found& word, std::span<const Reading> readings, std::size_t best) {
        if (!readings.empty()) {
            result.append(text, copied, word.range.begin - copied).append(readings[best].word);
            copied = word.range.end;
        }
    });
    result.append(text, copied);
}

/// Whether the part at `index` and the next are the halves of one word, such as ig-pay.
bool BackTranslator::is_hyphenated_word(std::string_view text, std::size_t index) {
    if (!dialect_.hyphenated || index + 1 == found_.size()) {
        return false;
    }
    const Range first = found_[index].range;
    const Range second = found_[index + 1].range;
    // Both are parts of one piece, so neither has an obstacle, except perhaps that it is kept.
    return Range{first.end, second.begin}.of(text) == "-" &&
           !readings_of(Range{first.begin, second.end}.of(text)).empty();
}

/// A word that is also English as it stands, such as "play", is its own last reading.
const std::vector<Reading>& BackTranslator::readings_of(std::string_view word) {
    if (cached_bytes_ > most_cached_bytes) {
        cache_.clear();
        cached_bytes_ = 0;
    }
    // Room grows with the text, so that a short one is spared the making of a large table.
    cache_.resize(cached_bytes_ < most_cached_bytes / 64 ? 1U << 10 : 1U << 15);
    auto& [known, readings] = cache_[std::hash<std::string_view>{}(word) & (cache_.size() - 1)];
    if (known == word) {
        return readings;
    }
    readings = find_(word, dialect_);
    if (!readings.empty()) {
        if (std::optional<Reading> itself = rate_if_listed(std::string(word))) {
            readings.push_back(std::move(*itself));
        }
    }
    readings.shrink_to_fit();
    known = word;
    cached_bytes_ += (readings.size() + 1) * (sizeof(Reading) + 2 * word.size());
    return readings;
}

std::size_t BackTranslator::choose(std::string_view word, std::span<const Reading> readings) {
    if (readings.size() < 2) {
        return 0;
    }
    for (const Reading& reading : readings) {
        consulted_.bits |= Situation::bits_about(reading.habit);
    }
    if (readings.back().word == word) {
        const Language language = situation_.language();
        // "Say" is Pig Latin for "S", but not among English words, nor at the start of a text.
        const bool far_likelier = readings.back().rarity + 2 < readings.front().rarity;
        if (language == Language::english || (language == Language::unknown && far_likelier)) {
            return readings.size() - 1;
        }
        readings = readings.first(readings.size() - 1);
    }
    std::size_t best = 0;
    int highest = 0;
    for (std::size_t index = 0; index < readings.size() && readings[index].rarity < unlisted;
         ++index) {
        if (const int expected = situation_.expectation(readings[index].habit);
            expected > highest) {
            best = index;
            highest = expected;
        }
    }
    return best;
}

void BackTranslator::remember_word(const Expectations& word) {
    situation_.pass_word(word);
    ++consulted_.words;
}

void BackTranslator::remember_punctuation(std::string_view gap) {
    for (std::size_t position = 0; position < gap.size();) {
        const Character next = character_at(gap, position);
        position += next.size;
        if (next.code == '.' || next.code == '!' || next.code == '?') {
            situation_.pass_full_stop();
            consulted_.punctuation = true;
        } else if (next.kind == Kind::comma_or_semicolon || next.kind == Kind::dash_or_ellipsis ||
                   next.code == ':' || next.code == '(') {
            situation_.pass_pause();
            consulted_.punctuation = true;
            consulted_.bits |= consulted_.words == 0 ? ~std::uint64_t{0} : 0;
        }
    }
}

} // namespace parlor::pig_latin
