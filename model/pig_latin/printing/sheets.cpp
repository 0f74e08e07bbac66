#include "model/pig_latin/printing/sheets.h"

#include "model/pig_latin/words/characters.h"

#include <utf8proc.h>

#include <algorithm>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t columns_in_a_tab = 4;

struct Cell {
    std::string text;
    std::size_t columns = 0;
};

/// Takes from `run` as much as fits in `width` columns.
Cell take_cell(std::string_view& run, std::size_t width) {
    Cell cell;
    while (!run.empty()) {
        const Character next = character_at(run, 0);
        const bool shown = next.code >= ' ' && next.code != U'\u00AD';
        const auto columns = static_cast<std::size_t>(
            next.code < 0x7F ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code)));
        if (shown && cell.columns + columns > width) {
            break;
        }
        cell.text += shown ? run.substr(0, next.size) : "";
        cell.columns += shown ? columns : 0;
        run.remove_prefix(next.size);
    }
    return cell;
}

std::string_view take_run(std::string_view& text) {
    const std::string_view run = text.substr(0, end_of_run(text, 0));
    text.remove_prefix(run.size());
    return run;
}

/// Sets two texts that have the same white space, one word under the other.
class Compositor {
public:
    Compositor(std::size_t width, std::optional<Beneath> beneath, double stretch = 1)
        : width_(width), beneath_(beneath), stretch_(stretch) {}

    std::vector<Row> set(std::string_view upper, std::string_view lower) {
        while (!upper.empty()) {
            if (const Character next = character_at(upper, 0); next.kind != Kind::space) {
                const std::string_view run = take_run(upper);
                set_run(run, take_run(lower));
            } else {
                upper.remove_prefix(next.size);
                lower.remove_prefix(std::min<std::size_t>(next.size, lower.size()));
                if (next.code == '\n') {
                    end_row();
                } else {
                    spaces_ += next.code == '\t' ? columns_in_a_tab : 1;
                }
            }
        }
        end_row();
        while (!rows_.empty() && rows_.back().text.empty()) {
            rows_.pop_back();
        }
        return std::move(rows_);
    }

private:
    void set_run(std::string_view upper, std::string_view lower) {
        const bool blank = beneath_ == Beneath::blanks && upper != lower;
        while (!upper.empty() || !lower.empty()) {
            const Cell above = take_cell(upper, width_);
            const Cell below = take_cell(lower, width_);
            // Handwriting is wider than print.
            const std::size_t needed = std::max(above.columns, below.columns);
            const std::size_t columns =
                blank ? std::min(static_cast<std::size_t>(stretch_ * static_cast<double>(needed)),
                                 width_)
                      : needed;
            if (used_ + spaces_ + columns > width_) {
                if (used_ > 0) {
                    end_row();
                }
                spaces_ = 0;
            }
            upper_.append(spaces_, ' ').append(above.text).append(columns - above.columns, ' ');
            lower_.append(spaces_, ' ');
            if (blank) {
                lower_.append(columns, '_');
            } else {
                lower_.append(below.text).append(columns - below.columns, ' ');
            }
            used_ += spaces_ + columns;
            spaces_ = 0;
        }
    }

    void end_row() {
        for (std::string* text : {&upper_, &lower_}) {
            text->erase(text->find_last_not_of(' ') + 1);
        }
        if (!beneath_) {
            rows_.push_back({Row::translation, lower_});
        } else if (used_ > 0) {
            rows_.push_back({Row::source, upper_});
            rows_.push_back({beneath_ == Beneath::blanks ? Row::blanks : Row::translation, lower_});
            rows_.emplace_back();
        }
        upper_.clear();
        lower_.clear();
        used_ = spaces_ = 0;
    }

    std::size_t width_;
    std::optional<Beneath> beneath_;
    double stretch_;
    std::vector<Row> rows_;
    std::string upper_;
    std::string lower_;
    std::size_t used_ = 0;
    std::size_t spaces_ = 0;
};

} // namespace

std::vector<Row> translation_alone(const Translation& translation, std::size_t width) {
    return broken_into_rows(translation.result(), width);
}

std::vector<Row> broken_into_rows(std::string_view text, std::size_t width) {
    return Compositor(width, {}).set(text, text);
}

std::vector<Row> line_by_line(const Translation& translation, Beneath beneath, std::size_t width,
                              double stretch) {
    return Compositor(width, beneath, stretch).set(translation.source(), translation.result());
}

} // namespace parlor::pig_latin
