#pragma once

#include "model/audit/progress.h"
#include "model/files/input_file.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

// The limits hold for all the exports that are audited together.
inline constexpr std::size_t largest_export_megabytes = 64;
inline constexpr std::size_t largest_export_bytes = largest_export_megabytes * 1024 * 1024;
inline constexpr std::size_t most_entries = 200'000;
/// Of all entries together.
inline constexpr std::size_t most_addresses = 1'000'000;
inline constexpr std::size_t deepest_export_nesting = 64;

/// One saved password, as the export has it.
struct Entry {
    std::string name;
    std::vector<std::string> addresses;
    std::string user;
    std::string password;
    std::string folder;
    /// The password with `&amp;` and its like undone, where the export may have written them and
    /// does not say. Otherwise empty.
    std::string unescaped_password;
    /// Such as the e-mail address that stands beside a user's name.
    std::vector<std::string> other_users;

    bool operator==(const Entry&) const = default;
};

/// Why a row that may hold a password was not judged.
enum class Damage {
    /// A quote that should not be there joins the row to the lines below it.
    stray_quote,
    /// It has too many cells or too few, or they stand under the wrong headings.
    misplaced_cells,
    /// A spreadsheet took the password for a formula, a number or a date, and saved its result.
    spreadsheet_value
};

/// What the user should know of how an export was read.
struct Remarks {
    std::size_t without_password = 0;
    /// Notes, cards, and what is archived or in the bin.
    std::size_t not_accounts = 0;
    std::map<Damage, std::vector<std::size_t>> damaged_lines;
    bool assumed_windows_1252 = false;

    [[nodiscard]] std::size_t damaged_rows() const;
    void add(const Remarks& more);
    bool operator==(const Remarks&) const = default;
};

/// A file that entries were read from. It may lie in an archive.
struct Source {
    /// Without its folders.
    std::string name;
    Remarks remarks;
    /// Its entries follow those of the source before it.
    std::size_t entries = 0;
    /// When its file was written, in milliseconds since 1970; 0 if that is not known.
    long long written = 0;
    /// The same for all that one program writes: its headings, or "json".
    std::string form = {};
};

struct Export {
    std::vector<Entry> entries;
    /// Of all its sources together.
    Remarks remarks;
    std::vector<Source> sources;
    /// Of what is archived, in the bin or damaged. They must not be shown either.
    std::vector<std::string> unjudged_passwords;
    /// Of all entries together.
    std::size_t addresses = 0;
    /// Of its files, unpacked.
    std::size_t bytes = 0;

    /// Keeps the entry, or counts why not. Throws a Refusal past a limit.
    void add(Entry entry, bool is_account);
    void add_damaged(Damage damage, std::size_t line);
    /// Throws what ExportSize::add would.
    void append(Export more, std::string_view name);
};

/// Adds up exports, to hold their total to the limits.
struct ExportSize {
    std::size_t bytes = 0;
    std::size_t rows = 0;
    std::size_t addresses = 0;

    /// Throws an AuditError that calls `more` by this name, if the total passes a limit.
    void add(const Export& more, std::string_view name);
};

/// Reads what a browser or a password manager exported. Throws a FileError, which is an AuditError
/// if the fault is in what the file holds.
[[nodiscard]] Export read_export(InputFile file, const Progress& progress = ignore_progress);
/// The two steps of `read_export`. An error calls the bytes `name`.
[[nodiscard]] std::string read_export_bytes(InputFile& file,
                                            const Progress& progress = ignore_progress);
[[nodiscard]] Export parse_export(std::string bytes, const std::string& name,
                                  const Progress& progress = ignore_progress);

/// Whether a line is one that an export has at its top, and a list of passwords would not.
[[nodiscard]] bool is_export_header(std::string_view line);

} // namespace parlor::audit
