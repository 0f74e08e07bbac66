#include "model/audit/session/saved_marks.h"

#include "model/audit/session/account_names.h"
#include "model/password/generation/random.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <sstream>
#include <unordered_map>

namespace parlor::audit {
namespace {

constexpr auto marks_group = "audit";
constexpr auto salt_key = "audit/salt";
constexpr auto done_key = "audit/done";
constexpr auto left_out_key = "audit/left_out";

using Words = std::set<std::string>;

Words saved_words(const Settings& settings, const char* key) {
    std::istringstream text(settings.text(key).value_or(""));
    return {std::istream_iterator<std::string>(text), {}};
}

/// Another copy of Parlor may have saved marks meanwhile, so only the difference is applied.
void change_words(Store& store, const char* key, Words removed, Words added) {
    store.update([key, removed = std::move(removed), added = std::move(added)](Settings& settings) {
        Words words = saved_words(settings, key);
        std::erase_if(words, [&](const std::string& word) { return removed.contains(word); });
        words.insert(added.begin(), added.end());
        words.empty() ? settings.remove(key)
                      : settings.set_text(key, fmt::to_string(fmt::join(words, " ")));
    });
}

/// Saved as ENTRY:LOGIN:COPY:NEWEST:MARKED.
struct DoneMark {
    std::string word;
    std::string entry;
    std::string login;
    std::string copy;
    /// When the newest of the open exports was written, and when the mark was made.
    long long newest = 0;
    long long marked = 0;

    explicit DoneMark(std::string saved) : word(std::move(saved)) {
        std::string fields = word;
        std::ranges::replace(fields, ':', ' ');
        std::istringstream(fields) >> entry >> login >> copy >> newest >> marked;
    }

    /// Another program's export that was made before the mark cannot know of the change.
    [[nodiscard]] bool is_overtaken_by(const Origin& origin, const AccountNames& names) const {
        const long long written = names.source_of(origin).written;
        return written > newest && (written > marked || names.of_copy(origin) == copy);
    }
};

/// By their logins.
using DoneMarks = std::unordered_multimap<std::string, DoneMark>;

/// The words of the marks that bear on one account.
struct Bearing {
    Words upheld;
    Words overtaken;
};

Bearing marks_bearing_on(const Account& account, const DoneMarks& marks,
                         const AccountNames& names) {
    Bearing bearing;
    for (const Origin& origin : account.origins) {
        for (auto [found, end] = marks.equal_range(names.of_login(origin)); found != end; ++found) {
            const DoneMark& mark = found->second;
            if (std::ranges::any_of(account.origins, [&](const Origin& any) {
                    return mark.is_overtaken_by(any, names);
                })) {
                bearing.overtaken.insert(mark.word);
            } else if (mark.entry == names.of_entry(origin)) {
                bearing.upheld.insert(mark.word);
            }
        }
    }
    return bearing;
}

/// From the one that lasts longest to the one that is most exact.
constexpr std::array ways_to_name{&AccountNames::of_login, &AccountNames::of_copy,
                                  &AccountNames::of_entry};

Words names_of(const Account& account, const AccountNames& names,
               decltype(ways_to_name)::value_type way) {
    Words words;
    for (const Origin& origin : account.origins) {
        words.insert((names.*way)(origin));
    }
    return words;
}

bool overlap(const Words& few, const Words& many) {
    return std::ranges::any_of(few, [&](const std::string& word) { return many.contains(word); });
}

} // namespace

Outcomes SavedMarks::restore(Listing& listing) {
    const Settings settings = store_.read();
    const Words left_out = saved_words(settings, left_out_key);
    const Words saved = saved_words(settings, done_key);
    Words all_done = dropped_;
    all_done.insert(saved.begin(), saved.end());
    DoneMarks done;
    for (const std::string& word : all_done) {
        const DoneMark mark(word);
        done.emplace(mark.login, mark);
    }

    const AccountNames names(settings.text(salt_key).value_or(""), listing.findings());
    std::vector<Marks> marks(listing.findings().accounts.size());
    Outcomes outcomes;
    Bearing on_all;
    for (std::size_t place = 0; place < marks.size(); ++place) {
        const Account& account = listing.account(place);
        marks[place].left_out =
            !left_out.empty() && std::ranges::any_of(ways_to_name, [&](auto way) {
                return overlap(names_of(account, names, way), left_out);
            });
        Bearing bearing = done.empty() ? Bearing{} : marks_bearing_on(account, done, names);
        marks[place].done = overlap(bearing.upheld, saved);
        if (!marks[place].done && !bearing.overtaken.empty()) {
            ++(account.has_a_problem() ? outcomes.still_in_need : outcomes.fixed);
        }
        on_all.upheld.merge(bearing.upheld);
        on_all.overtaken.merge(bearing.overtaken);
    }
    listing.start_with(std::move(marks));

    std::erase_if(on_all.overtaken, [&](const std::string& word) {
        return on_all.upheld.contains(word) || !saved.contains(word);
    });
    if (!on_all.overtaken.empty()) {
        dropped_.insert(on_all.overtaken.begin(), on_all.overtaken.end());
        change_words(store_, done_key, std::move(on_all.overtaken), {});
    }
    return outcomes;
}

void SavedMarks::save_done(const Listing& listing, std::size_t place) {
    const Findings& findings = listing.findings();
    const Account& account = listing.account(place);
    const AccountNames names(salt(), findings);
    const Words entries = names_of(account, names, &AccountNames::of_entry);
    Words removed = saved_words(store_.read(), done_key);
    std::erase_if(removed,
                  [&](const std::string& word) { return !entries.contains(DoneMark(word).entry); });

    const long long newest =
        std::ranges::max_element(findings.sources, {}, &Source::written)->written;
    const auto now = std::chrono::floor<std::chrono::milliseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    Words added;
    for (const Origin& origin : account.origins) {
        if (listing.marks(place).done) {
            added.insert(fmt::format("{}:{}:{}:{}:{}", names.of_entry(origin),
                                     names.of_login(origin), names.of_copy(origin), newest,
                                     now.count()));
        }
    }
    change_words(store_, done_key, std::move(removed), std::move(added));
}

void SavedMarks::save_left_out(const Listing& listing, const std::vector<std::size_t>& changed) {
    std::set<std::string_view> logins;
    for (const std::size_t place : changed) {
        for (const Origin& origin : listing.account(place).origins) {
            logins.insert(origin.login);
        }
    }
    // One user may have several accounts at a site, and those that stay must not be named.
    const AccountNames names(salt(), listing.findings());
    std::vector<std::size_t> left_out;
    Words removed;
    Words staying;
    for (std::size_t place = 0; place < listing.findings().accounts.size(); ++place) {
        const Account& account = listing.account(place);
        if (std::ranges::none_of(account.origins, [&](const Origin& origin) {
                return logins.contains(origin.login);
            })) {
            continue;
        }
        for (const auto way : ways_to_name) {
            (listing.marks(place).left_out ? removed : staying)
                .merge(names_of(account, names, way));
        }
        if (listing.marks(place).left_out) {
            left_out.push_back(place);
        }
    }
    Words added;
    for (const std::size_t place : left_out) {
        for (const auto way : ways_to_name) {
            if (Words words = names_of(listing.account(place), names, way);
                !overlap(words, staying)) {
                added.merge(words);
                break;
            }
        }
    }
    removed.merge(staying);
    change_words(store_, left_out_key, std::move(removed), std::move(added));
}

void SavedMarks::forget_all() {
    dropped_.clear();
    store_.update([](Settings& settings) { settings.remove(marks_group); });
}

std::string SavedMarks::salt() {
    if (const auto saved = store_.read().text(salt_key)) {
        return *saved;
    }
    std::array<std::uint8_t, 16> bytes{};
    system_random(bytes);
    const std::string fresh = fmt::format("{:02X}", fmt::join(bytes, ""));
    const Settings before = store_.update([fresh](Settings& settings) {
        settings.set_text(salt_key, settings.text(salt_key).value_or(fresh));
    });
    return before.text(salt_key).value_or(fresh);
}

} // namespace parlor::audit
