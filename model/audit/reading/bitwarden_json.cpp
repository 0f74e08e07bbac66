#include "model/audit/reading/bitwarden_json.h"

#include "model/audit/audit_error.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_json_key = 32;
constexpr std::uint64_t bitwarden_login_type = 1;

/// Takes values as they are parsed, by their path, since a tree of 64 MB of JSON would fill a
/// gigabyte. In a path, "[]" stands for any element of an array.
class BitwardenReader : public nlohmann::json_sax<nlohmann::json> {
public:
    BitwardenReader(std::string_view text, const Progress& progress)
        : text_(text), progress_(progress) {}

    [[nodiscard]] Export finish() {
        // Enpass has "items" too, but neither of these.
        if (has_items_ && !says_if_encrypted_ && !has_logins_) {
            throw Refusal(Refusal::Cause::enpass);
        }
        if (!has_items_) {
            throw Refusal(Refusal::Cause::foreign_json);
        }
        for (Entry& entry : read_.entries) {
            entry.folder = folder_names_[entry.folder];
        }
        return std::move(read_);
    }

    bool string(std::string& value) override {
        if (path_ == ".items[].name") {
            item_.name = std::move(value);
        } else if (path_ == ".items[].login.username") {
            item_.user = std::move(value);
        } else if (path_ == ".items[].login.password") {
            item_.password = std::move(value);
        } else if (path_ == ".items[].login.uris[].uri") {
            if (item_.addresses.size() == most_addresses) {
                throw Refusal(Refusal::Cause::too_many_addresses);
            }
            item_.addresses.push_back(std::move(value));
        } else if (path_ == ".items[].folderId" ||
                   (path_ == ".items[].collectionIds[]" && item_.folder.empty())) {
            item_.folder = std::move(value);
        } else if (path_ == ".items[].deletedDate" || path_ == ".items[].archivedDate") {
            is_account_ = is_account_ && value.empty();
        } else if (path_ == ".folders[].id" || path_ == ".collections[].id") {
            folder_.first = std::move(value);
        } else if (path_ == ".folders[].name" || path_ == ".collections[].name") {
            folder_.second = std::move(value);
        }
        return true;
    }

    bool boolean(bool value) override {
        if (path_ == ".encrypted") {
            says_if_encrypted_ = true;
            if (value) {
                throw Refusal(Refusal::Cause::encrypted_json);
            }
        }
        return true;
    }

    bool number_unsigned(std::uint64_t value) override {
        if (path_ == ".items[].type" && value != bitwarden_login_type) {
            is_account_ = false;
        }
        return number(std::to_string(value));
    }

    bool start_object(std::size_t /*size*/) override {
        has_logins_ = has_logins_ || path_ == ".items[].login";
        progress_(0, 1);
        return descend();
    }

    bool key(std::string& name) override {
        path_.resize(parents_.back());
        path_.append(".").append(name, 0, longest_json_key);
        return true;
    }

    bool end_object() override {
        ascend();
        if (path_ == ".items[]") {
            read_.add(std::exchange(item_, {}), std::exchange(is_account_, true));
        } else if (path_ == ".folders[]" || path_ == ".collections[]") {
            folder_names_.insert(std::exchange(folder_, {}));
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        has_items_ = has_items_ || path_ == ".items";
        descend();
        path_ += "[]";
        return true;
    }

    bool end_array() override { return ascend(); }
    bool null() override { return true; }
    bool number_integer(std::int64_t value) override { return number(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override { return number(text); }
    bool binary(binary_t& /*value*/) override { return true; }

    /// The library's own message would quote the file.
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        const auto lines_above = std::ranges::count(text_.substr(0, position - 1), '\n');
        throw Refusal(Refusal::Cause::bad_json, static_cast<std::size_t>(lines_above) + 1);
    }

private:
    /// A converter may have written a password of digits without its quotes.
    bool number(std::string text) { return !path_.starts_with(".items[].login.") || string(text); }

    bool descend() {
        if (parents_.size() == deepest_export_nesting) {
            throw Refusal(Refusal::Cause::nested_too_deeply);
        }
        parents_.push_back(path_.size());
        return true;
    }

    bool ascend() {
        path_.resize(parents_.back());
        parents_.pop_back();
        return true;
    }

    std::string_view text_;
    const Progress& progress_;
    std::string path_;
    /// The length of the path of each open object and array.
    std::vector<std::size_t> parents_;

    Export read_;
    /// Its folder is an ID until `finish`.
    Entry item_;
    bool is_account_ = true;
    std::pair<std::string, std::string> folder_;
    std::unordered_map<std::string, std::string> folder_names_;
    bool has_items_ = false;
    bool has_logins_ = false;
    bool says_if_encrypted_ = false;
};

} // namespace

Export read_bitwarden_json(std::string_view text, const Progress& progress) {
    BitwardenReader reader(text, progress);
    nlohmann::json::sax_parse(text, &reader);
    return reader.finish();
}

} // namespace parlor::audit
