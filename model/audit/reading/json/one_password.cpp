#include "model/audit/reading/json/json_format.h"

#include <utility>

namespace parlor::audit {
namespace {

constexpr std::string_view one_password_vault = ".accounts[].vaults[]";

/// What follows the path of an item; empty for a path that is in no item.
std::optional<std::string_view> within_one_password_item(std::string_view path) {
    constexpr std::string_view items = ".accounts[].vaults[].items[]";
    if (!path.starts_with(items)) {
        return std::nullopt;
    }
    path.remove_prefix(items.size());
    // Early exports wrap each one again.
    return path.starts_with(".item.") ? path.substr(std::string_view(".item").size()) : path;
}

/// The export.data of a .1pux archive.
class OnePassword final : public JsonFormat {
public:
    void take_value(std::string_view whole_path, std::string value) override {
        const std::string_view path = within_one_password_item(whole_path).value_or("");
        if (whole_path == ".accounts[].vaults[].attrs.name") {
            vault_ = std::move(value);
        } else if (path == ".state") {
            is_account = is_account && value == "active";
        } else if (path == ".trashed") {
            is_account = is_account && value != "true";
        } else if (path == ".categoryUuid") {
            is_login_ = value == "001" || value == "005";
        } else if (path == ".overview.title") {
            item.name = std::move(value);
        } else if ((path == ".overview.url" || path == ".overview.urls[].url") && !value.empty()) {
            add_address(std::move(value));
        } else if (path == ".details.password" && !value.empty()) {
            item.password = std::move(value);
        } else if (path == ".details.loginFields[].designation" ||
                   path == ".details.sections[].fields[].id") {
            field_.purpose = std::move(value);
        } else if (path == ".details.loginFields[].fieldType") {
            field_.is_masked = value == "P";
        } else if (path == ".details.loginFields[].value" ||
                   path == ".details.sections[].fields[].value.string" ||
                   path == ".details.sections[].fields[].value.concealed") {
            field_.value = std::move(value);
        }
    }

    void take_end(std::string_view whole_path) override {
        const auto path = within_one_password_item(whole_path);
        if (path == ".details.loginFields[]") {
            end_field(item);
        } else if (path == ".details.sections[].fields[]") {
            end_field(spare_);
        } else if (path == "") {
            item.user = item.user.empty() ? spare_.user : item.user;
            item.password = item.password.empty() ? spare_.password : item.password;
            is_account = is_account && (is_login_ || !item.password.empty());
            is_login_ = true;
            spare_ = {};
            end_item();
        } else if (whole_path == one_password_vault) {
            has_vaults_ = true;
            end_folder(std::exchange(vault_, {}));
        }
    }

    std::optional<Export> finish() override {
        return has_vaults_ ? std::optional(std::move(read)) : std::nullopt;
    }

private:
    struct ItemField {
        /// Such as "password", or "pop_password" in an e-mail account.
        std::string purpose;
        std::string value;
        bool is_masked = false;
    };

    void end_field(Entry& entry) {
        ItemField field = std::exchange(field_, {});
        if (field.purpose.ends_with("username") && entry.user.empty()) {
            entry.user = std::move(field.value);
        } else if (field.purpose.ends_with("password") && entry.password.empty()) {
            entry.password = std::move(field.value);
        } else if (field.is_masked && spare_.password.empty()) {
            spare_.password = std::move(field.value);
        }
    }

    std::string vault_;
    ItemField field_;
    /// From fields that are no login's, such as a server's or a router's.
    Entry spare_;
    bool is_login_ = true;
    bool has_vaults_ = false;
};

} // namespace

std::unique_ptr<JsonFormat> make_one_password_format() {
    return std::make_unique<OnePassword>();
}

} // namespace parlor::audit
