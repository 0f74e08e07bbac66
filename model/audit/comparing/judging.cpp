#include "model/audit/comparing/judging.h"

#include "model/jobs/parallel.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::audit {
namespace {

/// None for a reference, and two where the export may have escaped the password.
std::vector<std::string_view> readings_of(const Account& account) {
    if (account.is_reference()) {
        return {};
    }
    return account.unescaped_password.empty()
               ? std::vector<std::string_view>{account.password}
               : std::vector<std::string_view>{account.password, account.unescaped_password};
}

/// Rating takes time by the character, and a long key is strong by its start alone.
Strength rate(std::string_view password, const std::vector<std::string>& known_names) {
    const KnownWords known(known_names);
    const std::u32string whole = start_of(password, longest_password);
    Strength strength = known.rate(whole.substr(0, longest_usual_password));
    if (whole.size() > longest_usual_password &&
        judge(strength).verdict != PasswordVerdict::strong) {
        strength = known.rate(whole);
    }
    return strength;
}

/// Keeps the worse of its readings.
void judge_account(Account& account) {
    for (const std::string_view password : readings_of(account)) {
        const Strength strength = rate(password, account.known_names);
        const Judgement judgement = judge(strength, account.times_breached);
        if (!account.judgement ||
            std::tie(judgement.verdict, judgement.bits) <
                std::tie(account.judgement->verdict, account.judgement->bits)) {
            account.judgement = judgement;
            account.telling_piece = telling_piece(strength.pieces);
        }
    }
    account.known_names = std::vector<std::string>();
}

void hold_to(const Policy& policy, const Checklist& checklist, Account& account) {
    // One character more than any policy allows is enough to fail it.
    const std::u32string password = start_of(account.compared_password(), longest_password + 1);
    std::vector<PasswordRule>& failed = account.failed_rules;
    failed = checklist.failures(checklist.check(password, account.times_breached));
    // The audit's verdict may be lower than the checklist's, as it knows the user's name.
    if (account.judgement.value().verdict < policy.company.lowest_verdict &&
        std::ranges::find(failed, PasswordRule::verdict) == failed.end()) {
        failed.push_back(PasswordRule::verdict);
    }
}

} // namespace

std::u32string start_of(std::string_view text, std::size_t length) {
    constexpr std::size_t longest_character = 4;
    return to_code_points(text.substr(0, longest_character * length)).substr(0, length);
}

void look_up_breaches(std::vector<Account>& accounts, BreachSource& breaches,
                      const Progress& progress) {
    std::vector<std::string_view> passwords;
    for (const Account& account : accounts) {
        // There are so few PINs that five digits of its hash would give one away.
        if (!account.is_pin()) {
            std::ranges::copy(readings_of(account), std::back_inserter(passwords));
        }
    }
    breaches.prepare_for(passwords, progress);
    for (Account& account : accounts) {
        bool has_every_answer = true;
        for (const std::string_view password : readings_of(account)) {
            const std::optional<std::uint64_t> times = breaches.look_up(password);
            has_every_answer = has_every_answer && times;
            account.times_breached = std::max(account.times_breached, times);
        }
        if (!has_every_answer && account.times_breached == 0U) {
            account.times_breached.reset();
        }
        progress(1, 1);
    }
}

void judge_accounts(std::vector<Account>& accounts, const std::optional<Policy>& policy,
                    const Progress& progress) {
    const auto checklist = policy ? std::optional(Checklist(*policy)) : std::nullopt;
    const auto judge_one = [&](std::size_t place) {
        Account& account = accounts[place];
        judge_account(account);
        if (policy && checklist && account.judgement) {
            hold_to(*policy, *checklist, account);
        }
    };
    for_each_in_parallel(accounts.size(), judge_one, progress);
}

} // namespace parlor::audit
