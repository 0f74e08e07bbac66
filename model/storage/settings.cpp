#include "model/storage/settings.h"

#include <charconv>

namespace parlor {

std::optional<std::string> Settings::text(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Settings::number(const std::string& key) const {
    return read_saved_number(text(key).value_or(""));
}

bool Settings::flag(const std::string& key) const {
    return number(key).value_or(0) != 0;
}

void Settings::set_text(const std::string& key, std::string value) {
    values_[key] = std::move(value);
}

void Settings::set_number(const std::string& key, int value) {
    set_text(key, std::to_string(value));
}

void Settings::set_flag(const std::string& key, bool value) {
    set_number(key, value ? 1 : 0);
}

void Settings::remove(const std::string& path) {
    values_.erase(path);
    // The keys of a group lie together, and '0' is the character after '/'.
    values_.erase(values_.lower_bound(path + "/"), values_.lower_bound(path + "0"));
}

std::vector<std::string> Settings::groups(const std::string& path) const {
    const std::string parent = path + "/";
    std::vector<std::string> names;
    for (const auto& [key, value] : values_) {
        const std::size_t end = key.find('/', parent.size());
        if (!key.starts_with(parent) || end == std::string::npos) {
            continue;
        }
        std::string name = key.substr(parent.size(), end - parent.size());
        if (names.empty() || names.back() != name) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

std::optional<int> read_saved_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

} // namespace parlor
