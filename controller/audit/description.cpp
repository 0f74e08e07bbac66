#include "controller/audit/description.h"

#include "controller/audit/words.h"
#include "controller/shell/passwords/password_words.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <limits>

namespace parlor::audit {
namespace {

/// More would push the other reasons out of sight, so they come last.
constexpr std::size_t most_named_in_a_reason = 2;

/// Also those that break a line or turn the text around.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string describe_site(const Account& account) {
    return account.label().empty() ? words::unnamed() : harmless(account.label());
}

std::string describe_failed_rules(const Account& account) {
    const auto name_at = [&](std::size_t index) {
        return std::string(rule_name(account.failed_rules[index]));
    };
    return words::fails_policy("rules"_a = list_of(account.failed_rules.size(), name_at));
}

std::string describe_origins(const Findings& findings, const Account& account) {
    return list_of(account.origins.size(), [&](std::size_t index) {
        return harmless(findings.sources.at(account.origins[index].source).name);
    });
}

/// The other accounts that have this one's password.
std::vector<std::size_t> sharers_of(const Findings& findings, std::size_t place) {
    const auto& group = findings.accounts[place].reuse_group;
    std::vector<std::size_t> others =
        group ? findings.reuse_groups[*group] : std::vector<std::size_t>();
    std::erase(others, place);
    return others;
}

std::string describe_problems(const Findings& findings, const Account& account) {
    if (!account.has_a_problem()) {
        return account.set_apart ? words::set_apart_cell(*account.set_apart) : words::no_problems;
    }
    const auto& group = account.reuse_group;
    return in_turn({account.has(Problem::breached) ? words::breached() : "",
                    group ? words::reused(std::ssize(findings.reuse_groups[*group])) : "",
                    account.has(Problem::similar) ? words::similar() : "",
                    account.has(Problem::weak) ? words::weak() : "",
                    account.has(Problem::policy) ? describe_failed_rules(account) : ""},
                   words::list_separator());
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
    case PieceKind::famous_example:
        return said::weak_as_common;
    case PieceKind::known_word:
        return said::weak_as_known;
    case PieceKind::email:
    case PieceKind::web_address:
    case PieceKind::telephone:
        return said::weak_as_address;
    case PieceKind::word:
    case PieceKind::name:
    case PieceKind::listed_word:
    case PieceKind::sentence:
    case PieceKind::unlisted_words:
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

/// What the table may have no column for.
std::string describe_details(const Findings& findings, std::size_t place) {
    const auto detail = [&](Column column) {
        const std::string cell = describe_cell(findings, place, column);
        return cell.empty() ? ""
                            : words::reasons::detail("heading"_a = words::heading(column)(),
                                                     "text"_a = cell);
    };
    const Account& account = findings.accounts[place];
    const bool name_says_more =
        account.name != account.label() && account.name != account.address.host;
    return in_turn({detail(Column::saved_in), name_says_more ? detail(Column::name) : "",
                    detail(Column::folder),
                    account.has(Problem::weak) ? "" : detail(Column::strength)},
                   "\n");
}

} // namespace

long long as_count(std::uint64_t count) {
    return static_cast<long long>(
        std::min<std::uint64_t>(count, std::numeric_limits<long long>::max()));
}

std::string list_of(std::size_t count, const std::function<std::string(std::size_t)>& item_at) {
    constexpr std::size_t most_listed = 20;
    std::string list;
    for (std::size_t index = 0; index < std::min(count, most_listed); ++index) {
        list = in_turn({list, item_at(index)}, words::list_separator());
    }
    return count <= most_listed
               ? list
               : words::list_and_more(as_count(count - most_listed), "list"_a = list);
}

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
    case Column::stake:
        return account.stake ? words::stake_cell(*account.stake)() : "";
    case Column::saved_in:
        return describe_origins(findings, account);
    }
    return {};
}

std::string describe_reasons(const Findings& findings, std::size_t place) {
    namespace said = words::reasons;
    const Account& account = findings.accounts.at(place);
    std::string lines;
    const auto say = [&](const std::string& line) { lines = in_turn({lines, line}, "\n"); };
    const std::vector<std::size_t> sharers = sharers_of(findings, place);
    if (account.has(Problem::breached)) {
        say(said::breached(as_count(*account.times_breached)));
    }
    if (account.has(Problem::reused)) {
        say(sharers.size() <= most_named_in_a_reason
                ? said::reused("accounts"_a = describe_accounts(findings, sharers))
                : said::reused_widely(std::ssize(sharers)));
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
    if (account.differs_in) {
        say(said::differs("file"_a = harmless(findings.sources.at(*account.differs_in).name)));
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
    say(describe_details(findings, place));
    if (sharers.size() > most_named_in_a_reason) {
        say(said::sharers("accounts"_a = describe_accounts(findings, sharers)));
    }
    return lines;
}

} // namespace parlor::audit
