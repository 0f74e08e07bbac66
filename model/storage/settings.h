#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Everything that is kept between runs, as plain values.
/// A key is a path in lower-case ASCII, such as "game/classic/champion". A user's text goes in a
/// value, never in a key.
class Settings {
public:
    [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
    /// Empty when the key is missing or holds no whole number.
    [[nodiscard]] std::optional<int> number(const std::string& key) const;
    /// False when the key is missing.
    [[nodiscard]] bool flag(const std::string& key) const;

    void set_text(const std::string& key, std::string value);
    void set_number(const std::string& key, int value);
    void set_flag(const std::string& key, bool value);

    /// Removes a key, or a group with all that is in it.
    void remove(const std::string& path);

    /// The names of the groups directly inside `path`.
    [[nodiscard]] std::vector<std::string> groups(const std::string& path) const;
    [[nodiscard]] const std::map<std::string, std::string>& all() const { return values_; }

    bool operator==(const Settings&) const = default;

private:
    std::map<std::string, std::string> values_;
};

/// Reads a whole number exactly as it is saved: an optional minus, then digits, and nothing else.
[[nodiscard]] std::optional<int> read_saved_number(std::string_view text);

} // namespace parlor
