#include "controller/audit/report.h"

#include "controller/audit/description.h"
#include "controller/audit/words.h"
#include "model/audit/listing/spreadsheet.h"

namespace parlor::audit {

std::string report_of(const Findings& findings, const SiteDirectory& sites,
                      const std::function<Marks(std::size_t place)>& marks_of) {
    namespace said = words::report;
    std::vector<std::string> cells(words::headings.begin(), words::headings.end());
    cells.insert(cells.end(), said::more_headings.begin(), said::more_headings.end());
    std::string report = byte_order_mark + spreadsheet_line(cells);
    for (std::size_t place = 0; place < findings.accounts.size(); ++place) {
        if (marks_of(place).left_out) {
            continue;
        }
        cells.clear();
        for (std::size_t column = 0; column < words::headings.size(); ++column) {
            cells.push_back(describe_cell(findings, place, static_cast<Column>(column)));
        }
        const Account& account = findings.accounts[place];
        cells.insert(
            cells.end(),
            {account.times_breached      ? std::to_string(*account.times_breached)
             : findings.breaches_checked ? ""
                                         : said::not_checked,
             account.reuse_group ? std::to_string(*account.reuse_group + 1) : "",
             account.similar_to ? describe_account(findings.accounts[*account.similar_to]) : "",
             sites.page_of(account.address), marks_of(place).done ? said::yes : ""});
        report += spreadsheet_line(cells);
    }
    return report;
}

} // namespace parlor::audit
