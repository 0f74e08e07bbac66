#include "controller/audit/report.h"

#include "controller/audit/description.h"
#include "controller/audit/words.h"
#include "model/audit/listing/spreadsheet.h"

#include <algorithm>

namespace parlor::audit {

std::string report_of(const Findings& findings, const SiteDirectory& sites,
                      const std::function<Marks(std::size_t place)>& marks_of) {
    namespace said = words::report;
    constexpr std::array first_columns{Column::site,     Column::user, Column::problems,
                                       Column::strength, Column::name, Column::folder};
    std::vector<std::string> cells;
    std::ranges::transform(first_columns, std::back_inserter(cells), words::heading);
    cells.insert(cells.end(),
                 {said::times_breached(), said::reuse_group(), said::similar_to(), said::page(),
                  said::done(), said::important(), words::heading(Column::saved_in)()});
    std::string report = byte_order_mark + spreadsheet_line(cells);
    for (std::size_t place = 0; place < findings.accounts.size(); ++place) {
        if (marks_of(place).left_out) {
            continue;
        }
        cells.clear();
        for (const Column column : first_columns) {
            cells.push_back(describe_cell(findings, place, column));
        }
        const Account& account = findings.accounts[place];
        cells.insert(
            cells.end(),
            {account.times_breached   ? std::to_string(*account.times_breached)
             : account.is_reference() ? ""
                                      : said::not_checked(),
             account.reuse_group ? std::to_string(*account.reuse_group + 1) : "",
             account.similar_to ? describe_account(findings.accounts[*account.similar_to]) : "",
             sites.page_of(account.address), marks_of(place).done ? said::yes() : "",
             describe_cell(findings, place, Column::stake),
             describe_cell(findings, place, Column::saved_in)});
        report += spreadsheet_line(cells);
    }
    return report;
}

} // namespace parlor::audit
