#include "model/audit/comparing/similar.h"

#include "model/audit/comparing/cores.h"
#include "model/audit/comparing/substring_search.h"
#include "model/audit/sites/address.h"
#include "model/jobs/parallel.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace parlor::audit {
namespace {

/// Among shorter passwords, some are alike by chance.
constexpr std::size_t shortest_compared = 8;
/// A password this long is no mere word, so it counts inside another of any length.
constexpr std::size_t shortest_telling_part = 12;
/// Past this, trying every position would cost the square of the length.
constexpr std::size_t longest_tried_everywhere = 128;

using Matches = std::vector<std::optional<std::size_t>>;

/// Remembers which passwords have each key. Of those it keeps two that differ, which is enough to
/// give any password an unlike partner, however many share the key.
class KeyHolders {
public:
    explicit KeyHolders(std::span<const ComparedPassword> passwords) : passwords_(passwords) {}

    void add(const std::string& key, std::size_t place) {
        auto& [first, second] = holders_.try_emplace(key, place, place).first->second;
        if (first == second && differ(first, place)) {
            second = place;
        }
    }

    [[nodiscard]] bool has(const std::string& key) const { return holders_.contains(key); }

    /// Gives `place` a holder of `key` as its match, if it has none yet and one differs from it.
    void match(const std::string& key, std::size_t place, Matches& matches) const {
        const auto found = matches[place] ? holders_.end() : holders_.find(key);
        if (found != holders_.end()) {
            const auto [first, second] = found->second;
            if (const std::size_t other = differ(first, place) ? first : second;
                differ(other, place)) {
                matches[place] = other;
            }
        }
    }

private:
    [[nodiscard]] bool differ(std::size_t one, std::size_t other) const {
        return one != other && passwords_[one].text != passwords_[other].text;
    }

    std::span<const ComparedPassword> passwords_;
    std::unordered_map<std::string, std::pair<std::size_t, std::size_t>> holders_;
};

void match_cores(std::span<const ComparedPassword> passwords, Matches& matches,
                 const Progress& progress) {
    KeyHolders plain(passwords);
    std::vector<std::vector<std::string>> plain_cores;
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        for (const std::string& core : plain_cores.emplace_back(cores_of(passwords[place]).plain)) {
            plain.add(core, place);
        }
        progress(place, 2 * passwords.size());
    }
    // Stretched cores are many, so they are made again here, and kept only where they match.
    KeyHolders stretched(passwords);
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        for (const std::string& core : cores_of(passwords[place]).stretched) {
            if (plain.has(core)) {
                plain.match(core, place, matches);
                stretched.add(core, place);
            }
        }
        progress(passwords.size() + place, 2 * passwords.size());
    }
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        for (const std::string& core : plain_cores[place]) {
            plain.match(core, place, matches);
            stretched.match(core, place, matches);
        }
    }
}

/// Takes one position out of every password at a time. Two that are then equal differ only there,
/// and one that then equals a whole password is that one with a character added.
void match_single_edits(std::span<const ComparedPassword> passwords, Matches& matches,
                        const Progress& progress) {
    KeyHolders whole(passwords);
    std::vector<std::size_t> long_enough;
    std::size_t longest = 0;
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        if (const std::u32string& text = passwords[place].text;
            text.size() >= shortest_compared && text.size() <= longest_tried_everywhere) {
            whole.add(to_utf8(text), place);
            long_enough.push_back(place);
            longest = std::max(longest, text.size());
        }
    }
    KeyHolders lengthened(passwords);
    for (std::size_t position = 0; position < longest; ++position) {
        KeyHolders shortened(passwords);
        std::vector<std::pair<std::string, std::size_t>> keys;
        for (const std::size_t place : long_enough) {
            if (const std::u32string_view text = passwords[place].text; position < text.size()) {
                keys.emplace_back(
                    to_utf8(text.substr(0, position)) + to_utf8(text.substr(position + 1)), place);
                shortened.add(keys.back().first, place);
            }
        }
        for (const auto& [key, place] : keys) {
            shortened.match(key, place, matches);
            if (whole.has(key)) {
                whole.match(key, place, matches);
                lengthened.add(key, place);
            }
        }
        progress(position, longest);
    }
    for (const std::size_t place : long_enough) {
        lengthened.match(to_utf8(passwords[place].text), place, matches);
    }
}

bool is_one_edit_apart(std::u32string_view one, std::u32string_view other) {
    const auto same_start = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto same_end =
        std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
    const auto [shorter, longer] = std::minmax({std::ssize(one), std::ssize(other)});
    return one != other && longer - shorter <= 1 && same_start + same_end >= longer - 1;
}

/// Two very long passwords that are one edit apart share their first half or their last, so sorting
/// from that end puts them side by side. So it does where one begins or ends the other.
void match_long_passwords(std::span<const ComparedPassword> passwords, Matches& matches) {
    for (const bool from_the_end : {false, true}) {
        std::map<std::u32string, std::vector<std::size_t>> sorted;
        for (std::size_t place = 0; place < passwords.size(); ++place) {
            if (const auto& text = passwords[place].text; text.size() >= longest_tried_everywhere) {
                sorted[from_the_end ? std::u32string(text.rbegin(), text.rend()) : text].push_back(
                    place);
            }
        }
        const auto point = [&](const std::vector<std::size_t>& places, std::size_t other) {
            for (const std::size_t place : places) {
                matches[place] = matches[place].value_or(other);
            }
        };
        for (auto one = sorted.begin(), next = one; one != sorted.end() && ++next != sorted.end();
             ++one) {
            if (next->first.starts_with(one->first) || is_one_edit_apart(one->first, next->first)) {
                point(one->second, next->second.front());
                point(next->second, one->second.front());
            }
        }
    }
}

/// Matches the passwords of `shortest_part` characters or more with those that hold them, in any
/// case. A short one must be half of the other, or "sunshine" would be like every phrase with it.
void match_parts(std::span<const ComparedPassword> passwords, std::size_t shortest_part,
                 Matches& matches, const Progress& progress) {
    const auto small_text = [&](std::size_t place) {
        return in_small_letters(to_utf8(passwords[place].text));
    };
    std::vector<std::string> texts;
    KeyHolders parts(passwords);
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        if (std::string text = small_text(place); passwords[place].text.size() >= shortest_part) {
            parts.add(text, place);
            texts.push_back(std::move(text));
        }
    }
    const SubstringSearch search(std::move(texts));
    KeyHolders wholes(passwords);
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        const std::string text = small_text(place);
        for (std::size_t start = 0; start + shortest_part <= text.size(); ++start) {
            const std::string part(search.at_start_of(std::string_view(text).substr(start)));
            const std::size_t length = count_code_points(part);
            if (!part.empty() && parts.has(part) &&
                (length >= shortest_telling_part || 2 * length >= passwords[place].text.size())) {
                parts.match(part, place, matches);
                if (part.size() < text.size()) {
                    wholes.add(part, place);
                }
            }
        }
        progress(place, passwords.size());
    }
    for (std::size_t place = 0; place < passwords.size(); ++place) {
        wholes.match(small_text(place), place, matches);
    }
}

} // namespace

Matches find_similar(std::span<const ComparedPassword> passwords, const Progress& progress) {
    using Search = std::function<void(Matches&, const Progress&)>;
    const std::vector<Search> searches{
        [&](Matches& found, const Progress& step) { match_cores(passwords, found, step); },
        [&](Matches& found, const Progress& step) {
            match_single_edits(passwords, found, step);
            match_long_passwords(passwords, found);
        },
        [&](Matches& found, const Progress& step) {
            match_parts(passwords, shortest_compared, found, step);
        },
        [&](Matches& found, const Progress& step) {
            match_parts(passwords, shortest_telling_part, found, step);
        }};
    std::vector<Matches> found(searches.size(), Matches(passwords.size()));
    run_in_parallel(
        searches.size(),
        [&](std::size_t index, const Progress& step) { searches[index](found[index], step); },
        progress);

    // The first search to find a match gives it, whichever ended first.
    Matches matches(passwords.size());
    for (const Matches& of_one_search : found) {
        for (std::size_t place = 0; place < matches.size(); ++place) {
            matches[place] = matches[place] ? matches[place] : of_one_search[place];
        }
    }
    return matches;
}

} // namespace parlor::audit
