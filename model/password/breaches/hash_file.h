#pragma once

#include "model/files/input_file.h"
#include "model/password/breaches/breach_file_error.h"
#include "model/password/breaches/breach_line.h"

#include <string>
#include <vector>

namespace parlor {

/// A folder's files are named by this many leading digits, which their lines leave out.
inline constexpr std::size_t part_name_digits = 5;

/// A file of fewer lines may have been made by hand, so its hashes need not be evenly spread.
inline constexpr double fewest_downloaded_lines = 100;

/// One file of HASH:COUNT lines in order of hash, searched where it lies. Every line that is read
/// is checked, and every fault is a FileError: a search of a faulty file would wrongly find
/// nothing.
class HashFile {
public:
    /// `digits` is how many each hash must have.
    HashFile(const std::filesystem::path& path, std::size_t digits);

    /// Checks all of a small file, and lines from all over a large one.
    void check_sample();

    /// 0 when the hash is not there. It is a fault if the stretch that would hold it is missing.
    [[nodiscard]] std::uint64_t count(const HashDigits& hash);

    /// Judged from the lengths of those that have been read.
    [[nodiscard]] double lines_in_file() const;
    /// Says that a whole file would have this many lines or more, however few this one has.
    void expect_lines(double lines) { expected_lines_ = lines; }

private:
    struct PlacedLine {
        BreachLine line;
        std::uint64_t start = 0;
        /// Where the next line starts.
        std::uint64_t end = 0;
    };

    void find_text();
    [[nodiscard]] std::string_view read_bytes(std::uint64_t start, std::size_t size);
    /// Adds to lines_ the whole lines in a window at `start`, and fails if there are none.
    void read_lines(std::uint64_t start, std::size_t size);
    [[nodiscard]] BreachLine checked_line(std::string_view text, std::uint64_t start) const;
    void require_order(const PlacedLine& before, const PlacedLine& after) const;
    void require_usual_gap(const std::optional<PlacedLine>& below,
                           const std::optional<PlacedLine>& above) const;
    [[noreturn]] void fail(BreachFault fault) const;

    InputFile file_;
    std::size_t digits_;
    /// The lines lie between these offsets, after any signature and before any last line ends.
    std::uint64_t begin_ = 0;
    std::uint64_t end_ = 0;
    std::string bytes_;
    std::vector<PlacedLine> lines_;
    std::uint64_t lines_read_ = 0;
    std::uint64_t bytes_in_lines_read_ = 0;
    double expected_lines_ = 0;
};

} // namespace parlor
