#include "model/audit/reading/csv_rows.h"

#include "model/audit/reading/refusal.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace parlor::audit {
namespace {

/// Far beyond any export, so that a row of nothing but commas costs no memory.
constexpr std::size_t most_cells = 4096;
constexpr std::size_t csv_block = std::size_t{16} * 1024;
constexpr unsigned char lenient_csv = CSV_REPALL_NL;
constexpr unsigned char strict_csv = lenient_csv | CSV_STRICT | CSV_STRICT_FINI;

/// Collects libcsv's calls. Rows wait here, as no exception may pass through a C library.
struct RowCollector {
    char line_end;
    /// Where the cell that is being read starts.
    std::size_t line;
    CsvRow row = {};
    std::vector<CsvRow> finished = {};

    static void end_cell(void* bytes, std::size_t size, void* collector) {
        auto& self = *static_cast<RowCollector*>(collector);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        if (self.row.cells.empty()) {
            self.row.line = self.line;
        }
        if (self.row.cells.size() < most_cells) {
            self.row.cells.emplace_back(cell);
        }
        self.line += static_cast<std::size_t>(std::ranges::count(cell, self.line_end));
    }

    static void end_row(int character, void* collector) {
        auto& self = *static_cast<RowCollector*>(collector);
        self.line += character == self.line_end ? 1 : 0;
        if (std::ranges::any_of(self.row.cells, [](const std::string& cell) {
                return cell.find_first_not_of(" \t") != std::string::npos;
            })) {
            self.finished.push_back(std::move(self.row));
        }
        self.row.cells.clear();
    }
};

} // namespace

char line_end_of(std::string_view text) {
    return text.find('\n') == std::string_view::npos ? '\r' : '\n';
}

void read_csv_rows(std::string_view text, CsvDialect dialect, std::size_t first_line,
                   const std::function<void(CsvRow&)>& take,
                   const std::function<void(std::size_t)>& reached) {
    csv_parser parser{};
    csv_init(&parser, strict_csv);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(dialect.delimiter));
    if (!dialect.padded) {
        csv_set_space_func(&parser, [](unsigned char) { return 0; });
    }
    // Its buffer grows by this much at a time, which for a huge cell must not be little.
    csv_set_blk_size(&parser, text.size() / 16 + 128);

    RowCollector rows{line_end_of(text), first_line};
    const auto parse = [&](std::string_view bytes, unsigned char options) {
        csv_set_opts(&parser, options);
        return csv_parse(&parser, bytes.data(), bytes.size(), RowCollector::end_cell,
                         RowCollector::end_row, &rows);
    };
    const auto hand_over = [&](bool quotes_are_closed) {
        std::ranges::for_each(rows.finished, take);
        rows.finished.clear();
        if (csv_error(&parser) == CSV_ENOMEM) {
            throw std::bad_alloc();
        }
        if (!quotes_are_closed) {
            throw Refusal(fmt::format("line {} has an unclosed quote", rows.line));
        }
    };
    for (std::size_t done = 0; done < text.size();) {
        const std::string_view block = text.substr(done, csv_block);
        const std::size_t used = parse(block, strict_csv);
        done += used;
        hand_over(used == block.size() || parser.quoted == 0);
        if (used < block.size()) {
            // Strictness finds unclosed quotes, but also stops at the harmless one of pa"ss.
            done += parse(text.substr(done, 1), lenient_csv);
        }
        if (reached) {
            reached(done);
        }
    }
    csv_set_opts(&parser, strict_csv);
    hand_over(csv_fini(&parser, RowCollector::end_cell, RowCollector::end_row, &rows) == 0);
}

} // namespace parlor::audit
