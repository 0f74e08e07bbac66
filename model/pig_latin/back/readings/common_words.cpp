#include "model/pig_latin/back/readings/common_words.h"

#include "model/pig_latin/back/situation.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

namespace parlor::pig_latin {
namespace {

/// Common words that share their Pig Latin with another word in some dialect, commonest first.
constexpr std::string_view by_frequency =
    "the of and to a in i that it is was he for you with on as his be at she not this but her "
    "they we or an my me all so no who will if your are were our out there what when how one "
    "up do has more them then would now its it's he's she's us am old own use any each other "
    "every end eye age air art arm ask add eat way year want work word even ever over after "
    "only off once yes yet oh ah ear eight earth heart show stop ship shop start state still speak "
    "step star store small slow sleep ours yours years words works ways eyes arms ends takes "
    "times parts things hours lips send sit ye shalt yourselves";

struct Habit {
    std::string_view word;
    /// Words; "." or "," for punctuation; "-ly" for an ending; "as_" for the word before last.
    std::string_view follows;
};

constexpr auto habits = std::to_array<Habit>({
    {"as", ". , as_ so_ same_ such_ -ly -ed -ing -self -selves -ful -ous -ble such so well soon "
           "much far long just same is was are were be been am not but or him them me us her "
           "almost quite about even than for known seen look looks act acts serve serves use up "
           "out on in to at of with twice half rather often perhaps had have has do"},
    {"was", "i he she it there that which who what this thing nothing something everything "
            "evening morning king family"},
    {"how", ". and but or of about on at in to see saw seen know knew known knows tell told learn "
            "learned show shows showed shown wonder wondered wondering ask asked explain explains "
            "understand imagine think thought consider remember say hear heard feel felt find "
            "describe describes idea matter is that's me out oh"},
    {"ill", "very so an the of is was were am are be been being not too quite really fell fall "
            "feel felt look looked taken seriously mentally"},
    {"will", "i he she it we you they there that which who what this"},
    {"wall", "the a stone brick"},
    {"win", "a can will would could cannot can't won't"},
    {"won", "has have had i he she we they who"},
    {"weight", "the its his her their much own of more some no great lose"},
    {"wit", "his your"},
    {"wear", "to i you we they not will would can don't"},
    {"ear", "his her my your an its"},
    {"warm", "a and very too is was so keep"},
    {"wage", "minimum living to a"},
    {"tops", "the their"},
    {"no", ". , is was were are be been had have has there's with by of in at to for but and that "
           "oh see saw make made makes i he she we they you could can would will"},
    {"our", "of_ we_ us_"},
    {"heart", "my his her its our your their whole by"},
    {"own", "my his her its our your their -'s"},
    {"tea", "of the for after some drink his her"},
});

std::vector<std::string_view> split_at_spaces(std::string_view list) {
    std::vector<std::string_view> words;
    while (!list.empty()) {
        words.push_back(list.substr(0, list.find(' ')));
        list.remove_prefix(std::min(list.size(), words.back().size() + 1));
    }
    return words;
}

static_assert(habits.size() <= most_habits);

struct CommonWords {
    std::unordered_map<std::string_view, CommonWord> words;
    std::vector<std::pair<std::string_view, Habits>> endings;

    CommonWords() {
        const std::vector<std::string_view> ranked = split_at_spaces(by_frequency);
        for (std::size_t place = 0; place < ranked.size(); ++place) {
            words[ranked[place]].rank =
                static_cast<double>(place) / static_cast<double>(ranked.size());
        }
        for (std::size_t index = 0; index < habits.size(); ++index) {
            const Habits habit = words[habits[index].word].habit = 1U << index;
            for (const std::string_view entry : split_at_spaces(habits[index].follows)) {
                if (entry.starts_with('-')) {
                    endings.emplace_back(entry.substr(1), habit);
                } else if (entry.ends_with('_')) {
                    words[entry.substr(0, entry.size() - 1)].expectations.after_next |= habit;
                } else {
                    words[entry].expectations.next |= habit;
                }
            }
        }
    }

    [[nodiscard]] CommonWord find(std::string_view word) const {
        const auto entry = words.find(word);
        CommonWord found = entry == words.end() ? CommonWord{} : entry->second;
        for (const auto& [ending, habit] : endings) {
            if (word.ends_with(ending.back()) && word.ends_with(ending)) {
                found.expectations.perhaps_next |= habit;
            }
        }
        return found;
    }
};

} // namespace

CommonWord among_common_words(std::string_view word) {
    static const CommonWords table;
    return table.find(word);
}

std::optional<double> rank_among_common_words(std::string_view word) {
    return among_common_words(word).rank;
}

} // namespace parlor::pig_latin
