#include "controller/audit/report.h"
#include "model/audit/reading/csv_rows.h"
#include "model/files/file_error.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;
using namespace parlor::audit;

/// Any bytes are refused with a FileError, or give entries that all end up in some account.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    Export read;
    try {
        read = parse_export(std::string(data, size), "fuzz");
    } catch (const FileError&) {
        return 0;
    }
    const SiteDirectory sites;
    const Findings findings = examine(read, sites, nullptr);
    std::size_t entries = 0;
    for (const Account& account : findings.accounts) {
        entries += account.entries;
        test::require(!account.password.empty(), "an account has a password");
        test::require(is_valid_utf8(account.password), "a password is text");
        test::require(!account.set_apart || !account.has_a_problem(), "set apart is no problem");
        const std::string page = sites.page_of(account.address);
        test::require(page.empty() || page.starts_with("http://") || page.starts_with("https://"),
                      "only http and https are opened");
        test::require(page.find_first_of("@ \"") == std::string::npos, "a page is a bare host");
    }
    test::require(entries == read.entries.size(), "no entry is lost");
    const std::string report = report_of(findings, sites, [](std::size_t) { return Marks{}; });
    read_csv_rows(report.substr(report.find('\n') + 1), {}, 1, [](const CsvRow& row) {
        for (const std::string& cell : row.cells) {
            test::require(cell.find_first_of("=+-@") != 0, "no cell is a formula");
        }
    });
    return 0;
}
