#pragma once

#include <map>
#include <optional>
#include <string>
#include <typeindex>
#include <vector>

namespace parlor {

/// A value of any tool's Command enum, so that the shell can carry it without knowing the tool.
class CommandId {
public:
    template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
    CommandId(Enum command) : type_(typeid(Enum)), value_(static_cast<int>(command)) {}

    /// Empty if it is of another enum.
    template <typename Enum>
    [[nodiscard]] std::optional<Enum> as() const {
        return type_ == typeid(Enum) ? std::optional(static_cast<Enum>(value_)) : std::nullopt;
    }

    bool operator==(const CommandId&) const = default;
    bool operator<(const CommandId& other) const {
        return type_ == other.type_ ? value_ < other.value_ : type_ < other.type_;
    }

private:
    std::type_index type_;
    int value_;
};

/// Chooses the item that has this place in a MenuList.
enum class ListedItem {};

/// Menu items that come and go, such as the user's own policies.
struct MenuList {
    static constexpr std::size_t longest = 15;

    /// The command whose item they follow.
    CommandId after;
    std::vector<std::string> labels;
    std::optional<std::size_t> checked;
};

/// The part of every window's state that is about its commands.
struct CommandStates {
    std::map<CommandId, bool> enabled;
    /// Of the commands that `enabled` does not name.
    bool others_enabled = true;
    std::map<CommandId, bool> checked;
    /// What Enter does.
    std::optional<CommandId> by_default;
    std::optional<MenuList> list;

    [[nodiscard]] bool allows(CommandId command) const {
        return enabled.contains(command) ? enabled.at(command) : others_enabled;
    }
};

} // namespace parlor
