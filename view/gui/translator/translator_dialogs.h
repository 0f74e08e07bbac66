#pragma once

#include <wx/window.h>

#include <filesystem>
#include <optional>
#include <string>

// Each answer is empty if the user cancels.
namespace parlor {

[[nodiscard]] std::filesystem::path path_from_wx(const wxString& path);

[[nodiscard]] std::optional<std::filesystem::path> choose_text_file(wxWindow* parent);
[[nodiscard]] std::optional<std::filesystem::path>
choose_file_to_save(wxWindow* parent, const std::string& title,
                    const std::filesystem::path& suggestion);
[[nodiscard]] std::optional<std::string> edit_word_list(wxWindow* parent, const std::string& words);

} // namespace parlor
