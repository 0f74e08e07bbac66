#include "model/audit/reading/json/json_format.h"

#include <algorithm>
#include <utility>

namespace parlor::audit {
namespace {

/// What follows ".vaults.ID"; empty for a path that is in no vault.
std::optional<std::string_view> within_proton_vault(std::string_view path) {
    constexpr std::string_view vaults = ".vaults.";
    if (!path.starts_with(vaults)) {
        return std::nullopt;
    }
    return path.substr(std::min(path.find('.', vaults.size()), path.size()));
}

class ProtonPass final : public JsonFormat {
public:
    void take_value(std::string_view whole_path, std::string value) override {
        const std::string_view path = within_proton_vault(whole_path).value_or("");
        if (path == ".name") {
            vault_ = std::move(value);
        } else if (path == ".items[].state") {
            const bool is_in_bin = value == "2";
            is_account = is_account && !is_in_bin;
        } else if (path == ".items[].data.type") {
            is_account = is_account && value == "login";
        } else if (path == ".items[].data.metadata.name") {
            item.name = std::move(value);
        } else if (path == ".items[].data.content.itemUsername" ||
                   path == ".items[].data.content.username") {
            item.user = std::move(value);
        } else if (path == ".items[].data.content.itemEmail") {
            email_ = std::move(value);
        } else if (path == ".items[].data.content.password") {
            item.password = std::move(value);
        } else if (path == ".items[].data.content.urls[]" ||
                   path == ".items[].data.content.autofillUrls[].url") {
            add_address(std::move(value));
        }
    }

    void take_end(std::string_view whole_path) override {
        const auto path = within_proton_vault(whole_path);
        has_items_ = has_items_ || path == ".items";
        if (path == ".items[]") {
            if (std::string email = std::exchange(email_, {}); item.user.empty()) {
                item.user = std::move(email);
            } else if (!email.empty()) {
                item.other_users = {std::move(email)};
            }
            end_item();
        } else if (path == "") {
            end_folder(std::exchange(vault_, {}));
        }
    }

    std::optional<Export> finish() override {
        return has_items_ ? std::optional(std::move(read)) : std::nullopt;
    }

private:
    std::string vault_;
    std::string email_;
    bool has_items_ = false;
};

} // namespace

std::unique_ptr<JsonFormat> make_proton_pass_format() {
    return std::make_unique<ProtonPass>();
}

} // namespace parlor::audit
