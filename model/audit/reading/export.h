#pragma once

#include "model/files/input_file.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

inline constexpr std::size_t largest_export_megabytes = 64;
inline constexpr std::size_t most_entries = 200'000;
/// Of one entry. Any more are not looked at.
inline constexpr std::size_t most_addresses = 64;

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

    bool operator==(const Entry&) const = default;
};

/// What the user should know of how an export was read.
struct Remarks {
    std::size_t without_password = 0;
    /// Notes, cards, and what is archived or in the bin.
    std::size_t not_accounts = 0;
    /// The first line with more cells than the header, whose password may be cut; 0 if none.
    std::size_t overfull_line = 0;
    bool assumed_windows_1252 = false;

    bool operator==(const Remarks&) const = default;
};

struct Export {
    std::vector<Entry> entries;
    Remarks remarks;

    /// Keeps the entry, or counts why not. Throws a Refusal past `most_entries`.
    void add(Entry entry, bool is_account);
};

/// Is called often with how far the work is, and may throw to stop it.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;
inline void ignore_progress(std::uint64_t /*done*/, std::uint64_t /*total*/) {}

/// Reads what a browser or a password manager exported. Throws a FileError, which never quotes the
/// file's contents.
[[nodiscard]] Export read_export(InputFile file, const Progress& progress = ignore_progress);
/// The same of bytes that the error calls `name`.
[[nodiscard]] Export parse_export(std::string bytes, const std::string& name,
                                  const Progress& progress = ignore_progress);

/// Whether a line is one that an export has at its top, and a list of passwords would not.
[[nodiscard]] bool is_export_header(std::string_view line);

} // namespace parlor::audit
