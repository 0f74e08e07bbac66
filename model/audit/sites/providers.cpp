#include "model/audit/sites/providers.h"

#include "model/audit/reading/csv/csv_rows.h"

#include <unordered_map>

namespace parlor::audit {
namespace {

// A name that ends in a dot stands for itself under .com and under any country's ending.
constexpr std::string_view email_providers =
    "google. gmail.com googlemail.com live. outlook. hotmail. microsoft.com microsoftonline.com "
    "msn.com office.com office365.com yahoo. aol. icloud.com me.com proton.me protonmail. "
    "fastmail. zoho. gmx. gmx.net web.de t-online.de posteo.de mailbox.org tuta.com tutanota.com "
    "hey.com yandex. rambler.ru laposte.net orange.fr free.fr sfr.fr libero.it virgilio.it wp.pl "
    "onet.pl interia.pl o2.pl seznam.cz uol.com.br qq.com 163.com naver.com daum.net comcast.net "
    "xfinity.com";

// Ways to sign in elsewhere, password managers, tax offices, and the carriers that send codes.
constexpr std::string_view identity_providers =
    "apple.com facebook.com id.me okta.com auth0.com 1password. 1password.eu bitwarden. "
    "bitwarden.eu lastpass.com dashlane.com keepersecurity. nordpass.com nordaccount.com authy.com "
    "elster.de bund.de digid.nl gosuslugi.ru canada.ca ameli.fr itsme-id.com experian. equifax. "
    "transunion. verizon.com verizonwireless.com att.com t-mobile. vodafone. telekom. ee.co.uk "
    "movistar.";

constexpr std::string_view money_providers =
    "paypal. venmo.com cash.app zellepay.com wise.com revolut.com n26.com monzo.com bunq.com "
    "klarna. stripe.com payoneer.com skrill.com westernunion. mercadopago. alipay.com chase.com "
    "wellsfargo.com citi.com capitalone. americanexpress. discover.com ally.com pnc.com truist.com "
    "usaa.com navyfederal.org td.com rbc.com bmo.com cibc.com chime.com sofi.com schwab.com "
    "fidelity. vanguard. etrade.com robinhood.com interactivebrokers. intuit.com hsbc. barclays. "
    "barclaycard. natwest.com nationwide.co.uk halifax-online.co.uk santander. bbva. ing. "
    "abnamro.nl dkb.de comdirect.de traderepublic.com ubs.com bnpparibas.net societegenerale.fr "
    "credit-agricole.fr creditmutuel.fr caisse-epargne.fr lcl.fr boursorama.com unicredit. "
    "intesasanpaolo.com poste.it pkobp.pl ipko.pl itau.com.br bradesco.com.br bb.com.br sber.ru "
    "tinkoff.ru vtb.ru nordea. westpac. anz. nab.com.au coinbase.com binance. kraken.com "
    "crypto.com";

std::unordered_map<std::string_view, Stake> all_providers() {
    std::unordered_map<std::string_view, Stake> stakes;
    for (const auto& [list, stake] :
         {std::pair(email_providers, Stake::email), std::pair(identity_providers, Stake::identity),
          std::pair(money_providers, Stake::money)}) {
        for (const std::string_view site : split_at(" ", list, list.size())) {
            stakes.emplace(site, stake);
        }
    }
    return stakes;
}

} // namespace

std::optional<Stake> stake_at_provider(std::string_view site) {
    static const auto stakes = all_providers();
    auto found = stakes.find(site);
    const bool is_of_a_country = site.size() > 3 && site[site.size() - 3] == '.';
    if (found == stakes.end() && (is_of_a_country || site.ends_with(".com"))) {
        found = stakes.find(site.substr(0, site.find('.') + 1));
    }
    return found == stakes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace parlor::audit
