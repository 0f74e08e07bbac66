#pragma once

#include "model/audit/reading/export.h"
#include "model/audit/reading/json/json_paths.h"

#include <memory>
#include <optional>

namespace parlor::audit {

/// Reads one manager's JSON, and ignores the paths that are not that manager's.
class JsonFormat : public JsonListener {
public:
    /// Empty if the text was not of this format.
    [[nodiscard]] virtual std::optional<Export> finish() = 0;

protected:
    void add_address(std::string address);
    /// Adds `item` to `read`, and starts the next.
    void end_item();
    /// Puts the entries since the last call into a folder.
    void end_folder(std::string_view name);

    Export read;
    Entry item;
    bool is_account = true;

private:
    std::size_t entries_in_folders_ = 0;
};

[[nodiscard]] std::unique_ptr<JsonFormat> make_bitwarden_format();
[[nodiscard]] std::unique_ptr<JsonFormat> make_one_password_format();
[[nodiscard]] std::unique_ptr<JsonFormat> make_proton_pass_format();

/// A folder's name is copied into each of its entries, so a huge one must not fill the memory.
[[nodiscard]] std::string as_folder_name(std::string_view name);

} // namespace parlor::audit
