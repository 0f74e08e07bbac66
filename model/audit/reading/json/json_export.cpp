#include "model/audit/reading/json/json_export.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/json/json_format.h"

#include <array>
#include <utility>

namespace parlor::audit {
namespace {

/// The formats have no path in common, so one pass serves them all.
struct AllFormats final : JsonListener {
    void take_value(std::string_view path, std::string value) override {
        if (path == ".encrypted" && value == "true") {
            throw Refusal(Refusal::Cause::encrypted_json);
        }
        for (const auto& format : formats) {
            format->take_value(path, value);
        }
    }

    void take_end(std::string_view path) override {
        for (const auto& format : formats) {
            format->take_end(path);
        }
    }

    std::array<std::unique_ptr<JsonFormat>, 3> formats{
        make_bitwarden_format(), make_one_password_format(), make_proton_pass_format()};
};

} // namespace

void JsonFormat::add_address(std::string address) {
    if (item.addresses.size() == most_addresses) {
        throw Refusal(Refusal::Cause::too_many_addresses);
    }
    item.addresses.push_back(std::move(address));
}

void JsonFormat::end_item() {
    read.add(std::exchange(item, {}), std::exchange(is_account, true));
}

void JsonFormat::end_folder(std::string_view name) {
    const std::string folder = as_folder_name(name);
    for (; entries_in_folders_ < read.entries.size(); ++entries_in_folders_) {
        read.entries[entries_in_folders_].folder = folder;
    }
}

std::string as_folder_name(std::string_view name) {
    constexpr std::size_t longest = 256;
    // Cutting it might leave the start of a password, which would then not be hidden.
    return std::string(name.size() <= longest ? name : "…");
}

Export read_json_export(std::string_view text, const Progress& progress) {
    AllFormats all;
    walk_json(text, all, progress);
    for (const auto& format : all.formats) {
        if (std::optional<Export> read = format->finish()) {
            return std::move(*read);
        }
    }
    throw Refusal(Refusal::Cause::foreign_json);
}

} // namespace parlor::audit
