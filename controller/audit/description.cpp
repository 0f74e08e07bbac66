#include "controller/audit/description.h"

#include "controller/audit/words.h"
#include "controller/shell/passwords/password_words.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <limits>

namespace parlor::audit {
namespace {

constexpr std::size_t most_listed = 20;

long long as_count(std::uint64_t count) {
    return static_cast<long long>(
        std::min<std::uint64_t>(count, std::numeric_limits<long long>::max()));
}

std::string if_any(std::size_t count, CountedText sentence) {
    return count == 0 ? "" : sentence(as_count(count));
}

/// Also those that break a line or turn the text around.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/// "a, b, c and 12 more"
std::string list_of(std::size_t count, const std::function<std::string(std::size_t)>& item_at) {
    std::string list;
    for (std::size_t index = 0; index < std::min(count, most_listed); ++index) {
        list = in_turn({list, item_at(index)}, words::list_separator());
    }
    return count <= most_listed
               ? list
               : words::list_and_more(as_count(count - most_listed), "list"_a = list);
}

std::string describe_site(const Account& account) {
    return account.label().empty() ? words::unnamed() : harmless(account.label());
}

std::string describe_problems(const Findings& findings, const Account& account) {
    if (!account.has_a_problem()) {
        return account.set_apart ? words::set_apart_cell(*account.set_apart) : words::no_problems;
    }
    const auto& group = account.reuse_group;
    return in_turn({account.has(Problem::breached) ? words::breached() : "",
                    group ? words::reused(std::ssize(findings.reuse_groups[*group])) : "",
                    account.has(Problem::similar) ? words::similar() : "",
                    account.has(Problem::weak) ? words::weak() : ""},
                   words::list_separator());
}

std::string describe_reuse(const Findings& findings, std::size_t place) {
    auto others = findings.reuse_groups[findings.accounts[place].reuse_group.value()];
    std::erase(others, place);
    return words::reasons::reused("accounts"_a = describe_accounts(findings, others));
}

std::string describe_weakness(const Account& account) {
    namespace said = words::reasons;
    if (account.is_pin()) {
        return said::weak_as_pin;
    }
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
    if (const std::size_t rows = findings.remarks.damaged_rows();
        rows > 0 && tally.with_a_problem == 0) {
        return words::not_judged(as_count(rows));
    }
    if (tally.accounts == 0) {
        return findings.accounts.empty() ? words::no_accounts : words::all_left_out;
    }
    if (tally.with_a_problem == 0) {
        return tally.accounts == 1 ? words::the_one_not_in_need()
                                   : words::none_in_need(as_count(tally.accounts));
    }
    return tally.accounts == 1 ? words::the_one_in_need()
                               : words::in_need(as_count(tally.with_a_problem),
                                                "all"_a = grouped(as_count(tally.accounts)));
}

std::string describe_count(Filter filter, std::size_t count) {
    return words::filter_count(filter)(as_count(count));
}

std::string describe_remarks(const Findings& findings, const Tally& tally,
                             bool breach_file_failed) {
    std::string kinds;
    for (const auto& [label, count] : tally.set_apart) {
        kinds =
            in_turn({kinds, if_any(count, words::set_apart_count(label))}, words::list_separator());
    }
    const Remarks& remarks = findings.remarks;
    std::string damaged;
    for (const auto& [damage, lines] : remarks.damaged_lines) {
        const std::string numbers = list_of(
            lines.size(), [&all = lines](std::size_t index) { return std::to_string(all[index]); });
        damaged = in_turn(
            {damaged, words::damaged_lines(damage)(std::ssize(lines), "lines"_a = numbers)});
    }
    const Text unchecked =
        breach_file_failed ? words::breach_file_failed : words::breaches_not_checked;
    return in_turn({damaged, findings.breaches_checked ? "" : unchecked(),
                    kinds.empty() ? "" : words::set_apart("kinds"_a = kinds),
                    if_any(remarks.without_password, words::without_password),
                    if_any(remarks.not_accounts, words::not_accounts),
                    remarks.assumed_windows_1252 ? words::assumed_windows_1252() : ""});
}

std::string describe_account(const Account& account) {
    const std::string site = describe_site(account);
    return account.user.empty()
               ? site
               : words::user_at("site"_a = site, "user"_a = harmless(account.user));
}

std::string describe_accounts(const Findings& findings, const std::vector<std::size_t>& places) {
    return list_of(places.size(), [&](std::size_t index) {
        return describe_account(findings.accounts.at(places[index]));
    });
}

std::string describe_cell(const Findings& findings, std::size_t place, Column column) {
    const Account& account = findings.accounts.at(place);
    switch (column) {
    case Column::site:
        return describe_site(account);
    case Column::user:
        return harmless(account.user);
    case Column::problems:
        return describe_problems(findings, account);
    case Column::strength:
        // A sound PIN would make a weak password, but it is not one.
        return account.judgement && (!account.is_pin() || account.has_a_problem())
                   ? password_words::verdict_title(account.judgement->verdict)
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
    const auto say = [&](const std::string& line) { lines = in_turn({lines, line}, "\n"); };
    if (account.has(Problem::breached)) {
        say(said::breached(as_count(*account.times_breached)));
    }
    if (account.has(Problem::reused)) {
        say(describe_reuse(findings, place));
    }
    if (account.has(Problem::similar)) {
        say(said::similar("account"_a = describe_account(findings.accounts[*account.similar_to])));
    }
    if (account.has(Problem::weak)) {
        say(describe_weakness(account));
    }
    if (!account.has_a_problem()) {
        say(account.is_reference() ? said::reference : said::none);
    }
    if (account.set_apart) {
        say(said::set_apart(*account.set_apart));
    }
    if (account.name == hidden_text || account.user == hidden_text ||
        account.folder == hidden_text || account.address.site == hidden_text) {
        say(said::hidden);
    }
    if (!account.unescaped_password.empty()) {
        say(said::two_readings);
    }
    if (account.entries > 1) {
        say(said::merged(as_count(account.entries)));
    }
    return lines;
}

} // namespace parlor::audit
