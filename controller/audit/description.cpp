#include "controller/audit/description.h"

#include "controller/audit/words.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <limits>

namespace parlor::audit {
namespace {

constexpr std::size_t most_named_accounts = 20;

long long as_count(std::uint64_t count) {
    return static_cast<long long>(
        std::min<std::uint64_t>(count, std::numeric_limits<long long>::max()));
}

std::string if_any(std::size_t count, const Plural& sentence) {
    return count == 0 ? "" : sentence(as_count(count));
}

/// Also those that break a line or turn the text around.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string describe_problems(const Findings& findings, const Account& account) {
    if (account.set_apart) {
        return words::set_apart_cells.at(static_cast<std::size_t>(*account.set_apart));
    }
    std::string reused;
    if (account.reuse_group) {
        const auto users = std::ssize(findings.reuse_groups[*account.reuse_group]);
        reused = fmt::format(words::reused, "count"_a = with_commas(users));
    }
    const std::string problems =
        in_turn({account.has(Problem::breached) ? words::breached : "", reused,
                 account.has(Problem::similar) ? words::similar : "",
                 account.has(Problem::weak) ? words::weak : ""},
                ", ");
    return problems.empty() ? words::no_problems : problems;
}

std::string describe_reuse(const Findings& findings, std::size_t place) {
    const auto& group = findings.reuse_groups[findings.accounts[place].reuse_group.value()];
    std::string names;
    std::size_t named = 0;
    for (auto other = group.begin(); other != group.end() && named < most_named_accounts; ++other) {
        if (*other != place) {
            names = in_turn({names, describe_account(findings.accounts[*other])}, ", ");
            ++named;
        }
    }
    const std::size_t more = group.size() - 1 - named;
    return more == 0 ? fmt::format(words::reasons::reused, "accounts"_a = names)
                     : words::reasons::reused_widely(as_count(more), "accounts"_a = names);
}

std::string_view describe_weakness(const Account& account) {
    namespace said = words::reasons;
    if (account.has(Problem::breached)) {
        return said::weak_as_breached;
    }
    switch (account.telling_piece.value_or(Piece{}).kind) {
    case PieceKind::common_password:
        return said::weak_as_common;
    case PieceKind::known_word:
    case PieceKind::email:
        return said::weak_as_known;
    case PieceKind::word:
    case PieceKind::name:
    case PieceKind::listed_word:
        return said::weak_as_words;
    case PieceKind::keyboard_walk:
    case PieceKind::sequence:
    case PieceKind::word_sequence:
    case PieceKind::interleaved:
    case PieceKind::repeat:
        return said::weak_as_pattern;
    case PieceKind::date:
    case PieceKind::year:
        return said::weak_as_date;
    default:
        return said::weak_as_short;
    }
}

} // namespace

std::string harmless(std::string_view text, std::size_t longest) {
    constexpr std::size_t longest_character = 4;
    std::u32string characters = to_code_points(text.substr(0, longest_character * (longest + 1)));
    if (characters.size() > longest) {
        characters.resize(longest - 1);
        characters += U'…';
    }
    std::ranges::replace_if(characters, is_control, U'\uFFFD');
    return to_utf8(characters);
}

std::string describe_need(const Findings& findings, const Tally& tally) {
    if (tally.accounts == 0) {
        return findings.accounts.empty() ? words::no_accounts : words::all_left_out;
    }
    if (tally.with_a_problem == 0) {
        return words::none_in_need(as_count(tally.accounts));
    }
    return tally.accounts == 1 ? words::the_one_in_need
                               : words::in_need(as_count(tally.with_a_problem),
                                                "all"_a = with_commas(as_count(tally.accounts)));
}

std::string describe_count(Filter filter, std::size_t count) {
    return fmt::format(fmt::runtime(words::filter_counts.at(static_cast<std::size_t>(filter))),
                       "count"_a = with_commas(as_count(count)));
}

std::string describe_remarks(const Findings& findings, const Tally& tally,
                             bool breach_file_failed) {
    std::string kinds;
    for (std::size_t kind = 0; kind < tally.set_apart.size(); ++kind) {
        kinds = in_turn({kinds, if_any(tally.set_apart.at(kind), words::set_apart_counts.at(kind))},
                        ", ");
    }
    const Remarks& remarks = findings.remarks;
    const char* unchecked =
        breach_file_failed ? words::breach_file_failed : words::breaches_not_checked;
    return in_turn({findings.breaches_checked ? "" : unchecked,
                    kinds.empty() ? "" : fmt::format(words::set_apart, "kinds"_a = kinds),
                    if_any(remarks.without_password, words::without_password),
                    if_any(remarks.not_accounts, words::not_accounts),
                    remarks.overfull_line == 0
                        ? ""
                        : fmt::format(words::overfull_line, "line"_a = remarks.overfull_line),
                    remarks.assumed_windows_1252 ? words::assumed_windows_1252 : ""});
}

std::string describe_account(const Account& account) {
    const std::string site = account.label().empty() ? words::unnamed : harmless(account.label());
    return account.user.empty()
               ? site
               : fmt::format(words::user_at, "site"_a = site, "user"_a = harmless(account.user));
}

std::string describe_cell(const Findings& findings, std::size_t place, Column column) {
    const Account& account = findings.accounts.at(place);
    switch (column) {
    case Column::site:
        return account.label().empty() ? words::unnamed : harmless(account.label());
    case Column::user:
        return harmless(account.user);
    case Column::problems:
        return describe_problems(findings, account);
    case Column::strength:
        return account.judgement && !account.set_apart
                   ? words::verdicts.at(static_cast<std::size_t>(account.judgement->verdict))
                   : "";
    case Column::name:
        return harmless(account.name);
    case Column::folder:
        return harmless(account.folder);
    }
    return {};
}

std::string describe_reasons(const Findings& findings, std::size_t place) {
    namespace said = words::reasons;
    const Account& account = findings.accounts.at(place);
    std::string lines;
    const auto say = [&](std::string_view line) { lines = in_turn({lines, line}, "\n"); };
    if (account.has(Problem::breached)) {
        say(said::breached(as_count(*account.times_breached)));
    }
    if (account.has(Problem::reused)) {
        say(describe_reuse(findings, place));
    }
    if (account.has(Problem::similar)) {
        say(fmt::format(said::similar,
                        "account"_a = describe_account(findings.accounts[*account.similar_to])));
    }
    if (account.has(Problem::weak)) {
        say(describe_weakness(account));
    }
    if (account.set_apart) {
        say(said::set_apart.at(static_cast<std::size_t>(*account.set_apart)));
    } else if (!account.has_a_problem()) {
        say(account.is_reference() ? said::reference : said::none);
    }
    if (!account.unescaped_password.empty()) {
        say(said::two_readings);
    }
    if (account.entries > 1) {
        say(fmt::format(said::merged, "count"_a = with_commas(as_count(account.entries))));
    }
    return lines;
}

} // namespace parlor::audit
