#pragma once

#include "model/audit/findings.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace parlor::test {

/// Of rows of "name,url,username,password,folder".
inline audit::Findings findings_of(const std::string& rows, const audit::SiteDirectory& sites = {},
                                   BreachSource* breaches = nullptr) {
    return examine(audit::parse_export("name,url,username,password,folder\n" + rows, "test"), sites,
                   breaches);
}

inline const audit::Account& named(const audit::Findings& findings, const std::string& name) {
    const auto found = std::ranges::find(findings.accounts, name, &audit::Account::name);
    BOOST_REQUIRE_MESSAGE(found != findings.accounts.end(), "no account " << name);
    return *found;
}

/// "reused weak"
inline std::string problems_of(const audit::Account& account) {
    std::string words;
    for (const audit::Problem problem : audit::all_problems) {
        if (account.has(problem)) {
            words.append(words.empty() ? "" : " ").append(problem_name(problem));
        }
    }
    return words;
}

} // namespace parlor::test
