#include "model/audit/reading/csv/csv_rows.h"

#include "model/audit/audit_error.h"

#include <csv.h>

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr unsigned char lenient_csv = CSV_REPALL_NL;
constexpr unsigned char strict_csv = lenient_csv | CSV_STRICT | CSV_STRICT_FINI;
constexpr std::string_view padding = " \t";

/// Has libcsv parse one row.
class RowParser {
public:
    explicit RowParser(CsvDialect dialect) {
        csv_init(&parser_, strict_csv);
        csv_set_delim(&parser_, static_cast<unsigned char>(dialect.delimiter));
        if (!dialect.padded) {
            csv_set_space_func(&parser_, [](unsigned char) { return 0; });
        }
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    /// Returns false at an unclosed quote.
    bool feed(std::string_view line, bool is_last) {
        // libcsv grows its buffer by this much at a time, which for a huge cell must not be little.
        csv_set_blk_size(&parser_, parser_.blk_size + line.size());
        line.remove_prefix(parse(line, strict_csv));
        // Strictness finds unclosed quotes, but also stops at the harmless one of pa"ss.
        while (!line.empty() && parser_.quoted == 0) {
            line.remove_prefix(parse(line.substr(0, 1), lenient_csv));
            line.remove_prefix(parse(line, strict_csv));
        }
        return line.empty() && (!is_last || csv_fini(&parser_, end_cell, end_row, this) == 0);
    }

    [[nodiscard]] bool has_ended() const { return ended_; }
    [[nodiscard]] std::vector<std::string>& cells() { return cells_; }
    /// Whether a space stands before a cell's opening quote, or before every cell but the first.
    [[nodiscard]] bool looks_padded() const {
        return has_padded_quote_ || (ended_ && padded_cells_ >= 2 && unpadded_cells_ == 0);
    }

private:
    std::size_t parse(std::string_view bytes, unsigned char options) {
        csv_set_opts(&parser_, options);
        const std::size_t used =
            csv_parse(&parser_, bytes.data(), bytes.size(), end_cell, end_row, this);
        if (csv_error(&parser_) == CSV_ENOMEM) {
            throw std::bad_alloc();
        }
        return used;
    }

    static void end_cell(void* bytes, std::size_t size, void* row_parser) {
        auto& self = *static_cast<RowParser*>(row_parser);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        if (const std::size_t start = cell.find_first_not_of(padding);
            start != std::string_view::npos && !self.cells_.empty()) {
            const bool padded = start > 0 && self.parser_.quoted == 0;
            ++(padded ? self.padded_cells_ : self.unpadded_cells_);
            self.has_padded_quote_ = self.has_padded_quote_ || (padded && cell[start] == '"');
        }
        if (self.cells_.size() < most_cells) {
            self.cells_.emplace_back(cell);
        }
    }

    static void end_row(int /*character*/, void* row_parser) {
        static_cast<RowParser*>(row_parser)->ended_ = true;
    }

    csv_parser parser_{};
    std::vector<std::string> cells_;
    bool ended_ = false;
    std::size_t padded_cells_ = 0;
    std::size_t unpadded_cells_ = 0;
    bool has_padded_quote_ = false;
};

} // namespace

std::size_t CsvRow::filled() const {
    return static_cast<std::size_t>(std::ranges::count_if(cells, [](const std::string& cell) {
        return cell.find_first_not_of(padding) != std::string::npos;
    }));
}

CsvReader::CsvReader(std::string_view text)
    : rest_(text), line_end_(text.find('\n') == std::string_view::npos ? '\r' : '\n') {}

std::string_view CsvReader::next_line() const {
    return {rest_.begin(),
            std::ranges::find_if(rest_, [](char byte) { return byte == '\r' || byte == '\n'; })};
}

void CsvReader::skip_line() {
    take_line();
}

std::string_view CsvReader::take_line() {
    const std::string_view line = rest_.substr(0, next_line().size() + 1);
    rest_.remove_prefix(line.size());
    line_ += line.ends_with(line_end_) ? 1 : 0;
    return line;
}

CsvRow CsvReader::read_row(CsvDialect dialect) {
    const CsvReader start = *this;
    RowParser parser(dialect);
    while (!parser.has_ended() && !rest_.empty()) {
        const std::string_view line = take_line();
        const bool quotes_close =
            dialect.backslash_escapes
                ? parser.feed(unescaped(line, {{R"(\\)", R"(\)"}, {R"(\")", R"("")"}}),
                              rest_.empty())
                : parser.feed(line, rest_.empty());
        if (!dialect.padded && parser.looks_padded()) {
            *this = start;
            dialect.padded = true;
            return read_row(dialect);
        }
        if (!quotes_close) {
            std::size_t line_of_quote = start.line_;
            for (const std::string& cell : parser.cells()) {
                line_of_quote += static_cast<std::size_t>(std::ranges::count(cell, line_end_));
            }
            throw Refusal(Refusal::Cause::unclosed_quote, line_of_quote);
        }
    }
    return {std::move(parser.cells()), start.line_};
}

std::vector<std::string> cells_of(std::string_view text, CsvDialect dialect) {
    try {
        CsvReader reader(text);
        CsvRow row = reader.read_row(dialect);
        return reader.bytes_left() == 0 ? std::move(row.cells) : std::vector<std::string>();
    } catch (const Refusal&) {
        return {};
    }
}

std::string unescaped(std::string_view text, std::initializer_list<Escape> escapes) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const auto* const found = std::ranges::find_if(
            escapes, [&](const Escape& escape) { return text.starts_with(escape.first); });
        plain += found == escapes.end() ? text.substr(0, 1) : found->second;
        text.remove_prefix(found == escapes.end() ? 1 : found->first.size());
    }
    return plain;
}

std::vector<std::string_view> split_at(std::string_view separators, std::string_view text,
                                       std::size_t most) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size() && parts.size() < most;) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

} // namespace parlor::audit
