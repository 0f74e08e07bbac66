#include "model/audit/comparing/similar.h"

#include "model/audit/comparing/cores.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace parlor::audit {
namespace {

constexpr std::size_t shortest_for_one_edit = 8;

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
        progress(place, 4 * passwords.size());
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
        progress(passwords.size() + place, 4 * passwords.size());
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
            text.size() >= shortest_for_one_edit) {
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
        progress(longest + position, 2 * longest);
    }
    for (const std::size_t place : long_enough) {
        lengthened.match(to_utf8(passwords[place].text), place, matches);
    }
}

} // namespace

Matches find_similar(std::span<const ComparedPassword> passwords, const Progress& progress) {
    Matches matches(passwords.size());
    match_cores(passwords, matches, progress);
    match_single_edits(passwords, matches, progress);
    return matches;
}

} // namespace parlor::audit
