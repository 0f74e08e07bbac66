#include "controller/audit/report.h"
#include "model/audit/reading/csv/csv_rows.h"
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
        const std::string user = in_small_letters(trim_white_space(account.user));
        test::require(account.user != account.password || user == hidden_text ||
                          user.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos,
                      "only a common word is shown as both user and password");
        const std::string page = sites.page_of(account.address);
        test::require(page.empty() || page.starts_with("http://") || page.starts_with("https://"),
                      "only http and https are opened");
        test::require(page.find_first_of("@ \"") == std::string::npos, "a page is a bare host");
    }
    test::require(entries == read.entries.size(), "no entry is lost");
    const std::string report = report_of(findings, sites, [](std::size_t) { return Marks{}; });
    CsvReader rows(report);
    for (rows.skip_line(); rows.bytes_left() > 0;) {
        for (const std::string& cell : rows.read_row({}).cells) {
            test::require(cell.find_first_of("=+-@") != 0, "no cell is a formula");
        }
    }
    return 0;
}
