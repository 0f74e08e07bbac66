#include "view/cli/password/breach_options.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/passwords/password_words.h"
#include "model/files/paths.h"
#include "view/cli/password/policy_options.h"

#include <CLI/CLI.hpp>

namespace parlor::cli {

void BreachOptions::add_to(CLI::App& parser) {
    auto* ask = parser.add_flag(
        "--online", online,
        "Ask Pwned Passwords about breaches; sends five characters of each password's hash");
    add_text_option(parser, "--breaches", download,
                    "A downloaded Pwned Passwords file or folder (SHA-1, sorted by hash)")
        ->type_name("PATH")
        ->excludes(ask);
}

CombinedBreaches BreachOptions::open() const {
    CombinedBreaches breaches;
    if (download) {
        breaches.download.emplace(path_from_utf8(*download));
    }
    if (online) {
        breaches.online = std::make_shared<OnlineBreaches>(RangeService::configured());
        breaches.may_ask = true;
        static_cast<void>(breaches.online->service().address());
    }
    return breaches;
}

void require_all_answers(const CombinedBreaches& breaches) {
    if (breaches.online_fault) {
        throw std::runtime_error(
            "Breaches were not checked for every password. " +
            error_words::of_thrown(breaches.online_fault, password_words::of_error));
    }
}

} // namespace parlor::cli
