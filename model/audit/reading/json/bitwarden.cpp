#include "model/audit/audit_error.h"
#include "model/audit/reading/json/json_format.h"

#include <unordered_map>
#include <utility>

namespace parlor::audit {
namespace {

class Bitwarden final : public JsonFormat {
public:
    void take_value(std::string_view path, std::string value) override {
        if (path == ".encrypted") {
            is_bitwardens_ = true;
        } else if (path == ".items[].type") {
            const bool is_login = value == "1" || value == "1.0";
            is_account = is_account && is_login;
        } else if (path == ".items[].name") {
            item.name = std::move(value);
        } else if (path == ".items[].login.username") {
            item.user = std::move(value);
        } else if (path == ".items[].login.password") {
            item.password = std::move(value);
        } else if (path == ".items[].login.uris[].uri") {
            add_address(std::move(value));
        } else if (path == ".items[].folderId" ||
                   (path == ".items[].collectionIds[]" && item.folder.empty())) {
            item.folder = std::move(value); // An ID, until `finish` names it.
        } else if (path == ".items[].deletedDate" || path == ".items[].archivedDate") {
            is_account = is_account && value.empty();
        } else if (path == ".folders[].id" || path == ".collections[].id") {
            folder_.first = std::move(value);
        } else if (path == ".folders[].name" || path == ".collections[].name") {
            folder_.second = as_folder_name(value);
        }
    }

    void take_end(std::string_view path) override {
        has_items_ = has_items_ || path == ".items";
        is_bitwardens_ = is_bitwardens_ || path == ".items[].login";
        if (path == ".items[]") {
            end_item();
        } else if (path == ".folders[]" || path == ".collections[]") {
            folder_names_.insert(std::exchange(folder_, {}));
        }
    }

    std::optional<Export> finish() override {
        if (!has_items_) {
            return std::nullopt;
        }
        if (!is_bitwardens_) { // Enpass has "items" too.
            throw Refusal(Refusal::Cause::enpass);
        }
        for (Entry& entry : read.entries) {
            entry.folder = folder_names_[entry.folder];
        }
        return std::move(read);
    }

private:
    std::pair<std::string, std::string> folder_;
    std::unordered_map<std::string, std::string> folder_names_;
    bool has_items_ = false;
    bool is_bitwardens_ = false;
};

} // namespace

std::unique_ptr<JsonFormat> make_bitwarden_format() {
    return std::make_unique<Bitwarden>();
}

} // namespace parlor::audit
