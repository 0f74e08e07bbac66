#include "model/audit/sites/importance.h"

#include "model/audit/sites/providers.h"

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_telling_name = 200;

/// In small letters, with one space on each side of every word.
std::string spaced_words(std::string_view text) {
    std::string words = " ";
    for (const char byte : in_small_letters(text.size() <= longest_telling_name ? text : "")) {
        const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0;
        if (is_letter || words.back() != ' ') {
            words += is_letter ? byte : ' ';
        }
    }
    return words.back() == ' ' ? words : words + ' ';
}

/// A space in one of `parts` stands for the edge of a word.
bool has_any_part(std::string_view words, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return words.find(part) != std::string_view::npos; });
}

// clang-format off
bool speaks_of_email(std::string_view words) {
    return has_any_part(words, {" mail ", " email ", "webmail", " correo ", " courriel ", " poczta "}) &&
           !has_any_part(words, {"daily mail", "royal mail", "globe and mail", "mail online",
                                 "mail order", "poczta polska"});
}

bool speaks_of_identity(std::string_view words) {
    return has_any_part(words, {" passport ", " social security ", " tax ", " taxes ",
                                " password manager ", " sso ", " госуслуги "}) ;
}

bool speaks_of_money(std::string_view words) {
    return has_any_part(words, {"bank", "banque", "banco", " banca", "банк", "sparkasse",
                                "raiffeisen", "creditunion", " credit union ", "creditcard",
                                " credit card ", "mortgage", "brokerage", "investing",
                                "investment", "payroll", " wallet "}) &&
           !has_any_part(words, {"foodbank", "food bank", "bloodbank", "blood bank", "databank",
                                 "datenbank", "data bank", "wordbank", "word bank", "questionbank",
                                 "question bank", "testbank", "test bank", "imagebank", "photobank",
                                 "powerbank", "power bank", "jobbank", "job bank", "genbank",
                                 "riverbank", "southbank", "burbank", "fairbank", "banksy",
                                 "bankside", "embank", "bankrupt"});
}
// clang-format on

/// Such as irs.gov, www.gov.uk or impots.gouv.fr.
bool is_a_government(std::string_view host) {
    const std::string dotted = "." + std::string(host);
    const bool is_of_a_country = dotted.size() > 3 && dotted[dotted.size() - 3] == '.';
    const std::string_view rest =
        std::string_view(dotted).substr(0, dotted.size() - (is_of_a_country ? 3 : 0));
    return rest.ends_with(".gov") ||
           (is_of_a_country && (rest.ends_with(".gouv") || rest.ends_with(".gob") ||
                                rest.ends_with(".govt") || rest.ends_with(".gc")));
}

} // namespace

std::string_view stake_name(Stake stake) {
    switch (stake) {
    case Stake::email:
        return "email";
    case Stake::identity:
        return "identity";
    case Stake::money:
        return "money";
    }
    return {};
}

Importance::Importance(const std::vector<Entry>& entries) {
    std::set<std::string_view> domains;
    const auto add = [&](std::string_view user) {
        if (const std::size_t at = user.rfind('@'); at != std::string_view::npos && at > 0) {
            domains.insert(user.substr(at + 1));
        }
    };
    for (const Entry& entry : entries) {
        add(entry.user);
        std::ranges::for_each(entry.other_users, add);
    }
    for (const std::string_view domain : domains) {
        if (const auto address = read_address(domain); address && !address->local) {
            mail_sites_.insert(address->site);
        }
    }
}

std::optional<Stake> Importance::stake_of(const Address& address, std::string_view name) const {
    const std::string host_words = spaced_words(address.host);
    const std::string name_words = spaced_words(name);
    std::string site = address.site.empty() ? name_words + ".com" : address.site;
    std::erase(site, ' ');
    if (const auto known = stake_at_provider(site)) {
        return known;
    }
    const auto either = [&](auto speaks) { return speaks(host_words) || speaks(name_words); };
    if (mail_sites_.contains(address.site)) {
        return Stake::email;
    }
    if (either(speaks_of_money)) {
        return Stake::money;
    }
    if (is_a_government(address.host) || either(speaks_of_identity)) {
        return Stake::identity;
    }
    return either(speaks_of_email) ? std::optional(Stake::email) : std::nullopt;
}

} // namespace parlor::audit
