#pragma once

#include <wx/window.h>

#include <filesystem>
#include <optional>
#include <string_view>

// The system's choosers, for names of any bytes. Each answer is empty if the user cancels.
// `types` is as in "Text files|*.txt;*.md", or empty; "All files" is always offered.
namespace parlor {

[[nodiscard]] std::optional<std::filesystem::path>
choose_file_to_open(wxWindow* parent, std::string_view title, std::string_view types);

/// The same, but the system's list of recent files does not learn of it.
[[nodiscard]] std::optional<std::filesystem::path>
choose_secret_file(wxWindow* parent, std::string_view title, std::string_view types);

[[nodiscard]] std::optional<std::filesystem::path>
choose_file_to_save(wxWindow* parent, std::string_view title, std::string_view types,
                    const std::filesystem::path& suggestion);

[[nodiscard]] std::optional<std::filesystem::path> choose_folder(wxWindow* parent,
                                                                 std::string_view title);

} // namespace parlor
