#pragma once

#include "model/files/file_error.h"

namespace parlor {

struct BreachFault {
    enum class Kind {
        not_a_file,
        archive,
        utf16,
        empty,
        shrank,
        sorted_by_count,
        ntlm,
        part_of_folder,
        no_parts,
        missing_part,
        last_line_cut,
        gap_at_start,
        gap_at_end,
        // The rest have an offset.
        gap,
        bad_line,
        wrong_digits,
        out_of_order
    };

    Kind kind;
    /// Where the line starts, in bytes from 0.
    std::uint64_t offset = 0;
    /// Of `out_of_order`: the line that should not come after it.
    std::uint64_t later_offset = 0;
    /// Of `wrong_digits`.
    std::size_t digits = 0;
    std::size_t expected_digits = 0;
    /// The file name of a `missing_part`.
    std::string part;
};

/// A breach file, or a folder of parts, that a search cannot trust.
class BreachFileError : public FileError {
public:
    BreachFileError(std::string_view file, BreachFault content)
        : FileError(FileAction::read, file, FileFault{FileFault::Kind::content}),
          content_(std::move(content)) {}

    [[nodiscard]] const BreachFault& content_fault() const { return content_; }

private:
    BreachFault content_;
};

} // namespace parlor
