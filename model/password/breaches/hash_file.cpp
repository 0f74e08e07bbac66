#include "model/password/breaches/hash_file.h"

#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/breaches/even_spread.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

/// Wherever it starts, this holds a whole line and the ends of the lines on both sides.
constexpr std::size_t window = 192;
constexpr std::size_t sampled_windows = 512;
constexpr std::size_t ntlm_digits = 32;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

InputFile open_without_waiting(const std::filesystem::path& path) {
    if (is_pipe_or_device(path)) {
        throw BreachFileError(path_to_utf8(path), {BreachFault::Kind::not_a_file});
    }
    return InputFile(path);
}

/// Some versions of the official downloader begin each five-digit range with a byte-order mark.
std::string_view without_marks(std::string_view line) {
    while (line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

} // namespace

HashFile::HashFile(const std::filesystem::path& path, std::size_t digits)
    : file_(open_without_waiting(path)), digits_(digits) {
    if (!file_.size()) {
        fail({BreachFault::Kind::not_a_file});
    }
    find_text();
}

void HashFile::check_sample() {
    lines_.clear();
    const std::uint64_t size = end_ - begin_;
    if (size <= 2 * sampled_windows * window) {
        read_lines(begin_, static_cast<std::size_t>(size));
    } else {
        for (std::size_t index = 0; index <= sampled_windows; ++index) {
            read_lines(begin_ + (size - window) * index / sampled_windows, window);
        }
    }

    const auto count_of = [](const PlacedLine& placed) { return placed.line.count; };
    const auto hash_of = [](const PlacedLine& placed) { return placed.line.hash; };
    if (!std::ranges::is_sorted(lines_, {}, hash_of) &&
        count_of(lines_.front()) != count_of(lines_.back()) &&
        (std::ranges::is_sorted(lines_, std::greater(), count_of) ||
         std::ranges::is_sorted(lines_, {}, count_of))) {
        fail({BreachFault::Kind::sorted_by_count});
    }
    for (std::size_t index = 1; index < lines_.size(); ++index) {
        require_order(lines_[index - 1], lines_[index]);
    }
}

std::uint64_t HashFile::count(const HashDigits& hash) {
    // The nearest lines seen on each side. The hash can only be between them.
    std::optional<PlacedLine> below;
    std::optional<PlacedLine> above;
    for (;;) {
        const std::uint64_t low = below ? below->end : begin_;
        const std::uint64_t high = above ? above->start : end_;
        if (low >= high) {
            require_usual_gap(below, above);
            return 0;
        }
        const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(high - low, window));
        lines_.clear();
        read_lines(low + (high - low - size) / 2, size);

        const PlacedLine* before = below ? &*below : nullptr;
        for (const PlacedLine& placed : lines_) {
            if (before != nullptr) {
                require_order(*before, placed);
            }
            before = &placed;
        }
        if (above) {
            require_order(lines_.back(), *above);
        }
        for (const PlacedLine& placed : lines_) {
            if (placed.line.hash == hash) {
                return placed.line.count;
            }
            if (placed.line.hash > hash) {
                above = placed;
                break;
            }
            below = placed;
        }
    }
}

double HashFile::lines_in_file() const {
    return static_cast<double>(end_ - begin_) * static_cast<double>(lines_read_) /
           static_cast<double>(std::max<std::uint64_t>(bytes_in_lines_read_, 1));
}

void HashFile::find_text() {
    end_ = file_.size().value_or(0);
    const auto edge = static_cast<std::size_t>(std::min<std::uint64_t>(end_, window));
    const std::string_view head = read_bytes(0, edge);
    for (const std::string_view signature : {"7z\xBC\xAF", "PK\x03\x04", "\x1F\x8B"}) {
        if (head.starts_with(signature)) {
            fail({BreachFault::Kind::archive});
        }
    }
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) {
        fail({BreachFault::Kind::utf16});
    }
    begin_ = head.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    std::string_view tail = read_bytes(end_ - edge, edge);
    while (tail.ends_with('\n') || tail.ends_with('\r') || tail.ends_with(byte_order_mark)) {
        tail.remove_suffix(tail.ends_with(byte_order_mark) ? byte_order_mark.size() : 1);
    }
    end_ -= edge - tail.size();
    if (end_ <= begin_) {
        fail({BreachFault::Kind::empty});
    }
}

std::string_view HashFile::read_bytes(std::uint64_t start, std::size_t size) {
    bytes_.resize(size);
    file_.seek(start);
    for (std::span<char> rest = bytes_; !rest.empty();) {
        const std::size_t got = file_.read(rest);
        if (got == 0) {
            fail({BreachFault::Kind::shrank});
        }
        rest = rest.subspan(got);
    }
    return bytes_;
}

void HashFile::read_lines(std::uint64_t start, std::size_t size) {
    // The byte before the window tells whether it begins with a whole line.
    const std::size_t lead = start > begin_ ? 1 : 0;
    const std::uint64_t origin = start - lead;
    const std::string_view text = read_bytes(origin, size + lead);
    const std::size_t lines_before = lines_.size();
    std::size_t next = lead == 0 ? 0 : std::min(text.find('\n'), text.size()) + 1;
    while (next < text.size()) {
        const std::size_t end = std::min(text.find('\n', next), text.size());
        if (end == text.size() && origin + end < end_) {
            break;
        }
        lines_.push_back({checked_line(text.substr(next, end - next), origin + next), origin + next,
                          origin + end + 1});
        ++lines_read_;
        bytes_in_lines_read_ += end - next + (end < text.size() ? 1 : 0);
        next = end + 1;
    }
    if (lines_.size() == lines_before) {
        fail({BreachFault::Kind::bad_line, start});
    }
}

BreachLine HashFile::checked_line(std::string_view text, std::uint64_t start) const {
    const auto line = read_breach_line(without_marks(text));
    if (!line) {
        if (start > begin_ && start + text.size() == end_ &&
            text.find_first_not_of("0123456789ABCDEFabcdef:") == std::string_view::npos) {
            fail({BreachFault::Kind::last_line_cut});
        }
        fail({BreachFault::Kind::bad_line, start});
    }
    if (line->digits == digits_) {
        return *line;
    }
    if (start == begin_ &&
        (line->digits == ntlm_digits || line->digits == ntlm_digits - part_name_digits)) {
        fail({BreachFault::Kind::ntlm});
    }
    if (start == begin_ && line->digits == sha1_digits - part_name_digits) {
        fail({BreachFault::Kind::part_of_folder});
    }
    fail({.kind = BreachFault::Kind::wrong_digits,
          .offset = start,
          .digits = line->digits,
          .expected_digits = digits_});
}

void HashFile::require_order(const PlacedLine& before, const PlacedLine& after) const {
    if (before.line.hash >= after.line.hash) {
        fail({BreachFault::Kind::out_of_order, before.start, after.start});
    }
}

void HashFile::require_usual_gap(const std::optional<PlacedLine>& below,
                                 const std::optional<PlacedLine>& above) const {
    const double own_lines = std::round(lines_in_file());
    const double lines =
        std::max(expected_lines_, own_lines < fewest_downloaded_lines ? 0 : own_lines);
    const double gap =
        (above ? place_of(above->line.hash) : 1) - (below ? place_of(below->line.hash) : 0);
    if (is_too_wide(gap, lines)) {
        if (!above) {
            fail({BreachFault::Kind::gap_at_end});
        }
        fail({below ? BreachFault::Kind::gap : BreachFault::Kind::gap_at_start, above->start});
    }
}

void HashFile::fail(BreachFault fault) const {
    throw BreachFileError(file_.name(), std::move(fault));
}

} // namespace parlor
