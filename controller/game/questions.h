#pragma once

#include <optional>
#include <string>

namespace parlor {

struct NameRequest {
    std::string title;
    std::string message;
    /// Shown selected, so that typing replaces it.
    std::string name;
    std::size_t longest;
};

/// Asked before something is lost.
struct Confirmation {
    std::string title;
    std::string question;
    /// The label of the button that goes ahead.
    std::string action;
};

/// What the game's controllers may ask of the player. Both wait for the answer.
class Questions {
public:
    virtual ~Questions() = default;

    /// Empty if the player cancels.
    virtual std::optional<std::string> ask_name(const NameRequest& request) = 0;
    virtual bool confirm(const Confirmation& confirmation) = 0;
};

} // namespace parlor
