#include "controller/audit/words.h"
#include "model/audit/findings.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "tests/support/process.h"

#include <boost/test/unit_test.hpp>

#include <iostream>
#include <set>

using namespace parlor;
using namespace parlor::audit;

BOOST_AUTO_TEST_SUITE(real_exports)

std::multiset<std::string> passwords_in(const std::filesystem::path& file) {
    std::multiset<std::string> passwords;
    for (const audit::Entry& entry : read_export(InputFile(file)).entries) {
        passwords.insert(entry.password);
    }
    return passwords;
}

/// The samples of pass-import all hold the same eleven passwords.
BOOST_AUTO_TEST_CASE(every_sample_gives_the_same_passwords_or_is_refused_by_name) {
    const auto folder = path_from_utf8(test::suite_argument(0));
    if (!exists(folder / "bitwarden.json")) {
        std::cout << "Skipped: there is no folder of exports in PARLOR_SAMPLE_DATA.\n";
        return;
    }
    const auto expected = passwords_in(folder / "bitwarden.json");
    BOOST_TEST(expected.size() == 11U);
    int read = 0;
    for (const auto& item : std::filesystem::directory_iterator(folder)) {
        const std::string name = path_to_utf8(item.path().filename());
        BOOST_TEST_INFO_SCOPE(name);
        if (name == "keepass.xml" || name == "enpass.csv") {
            BOOST_CHECK_EXCEPTION(passwords_in(item), FileError, [&](const FileError& error) {
                return words::of_error(error).find(
                           name == "enpass.csv" ? "an Enpass" : "KeePass XML") != std::string::npos;
            });
        } else if (name != "LICENSE") {
            BOOST_TEST(passwords_in(item) == expected, boost::test_tools::per_element());
            const Findings findings = examine(read_export(InputFile(item)), {}, nullptr);
            BOOST_TEST(tally_of(findings).with_a_problem == 0U);
            BOOST_TEST(findings.remarks.damaged_rows() == 0U);
            ++read;
        }
    }
    BOOST_TEST(read >= 14);

    const SiteDirectory sites = SiteDirectory::carried();
    BOOST_TEST(sites.family_of("www.amazon.com").value() == sites.family_of("amazon.de").value());
    BOOST_TEST(sites.family_of("amazon.com").value() != sites.family_of("live.com").value());
    BOOST_TEST(sites.page_of(read_address("500px.com").value()) ==
               "https://web.500px.com/settings/account/security");
}

BOOST_AUTO_TEST_SUITE_END()
