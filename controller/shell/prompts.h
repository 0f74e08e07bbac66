#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

/// Asked before something is lost. Cancel is the default.
struct Question {
    std::string title;
    std::string text;
    /// The label of the button that goes ahead.
    std::string action;
    /// The label of the other one, where Cancel would not say what it does.
    std::string refusal = {};
};

/// A question with a button for each action. Cancel is the default.
struct Choice {
    std::string title;
    std::string text;
    std::vector<std::string> actions;
    /// With this, the actions are a list under that label, and OK takes the selected one.
    std::string list_label = {};
};

enum class SaveAnswer { save, discard, cancel };

struct TextRequest {
    enum class Box { line, lines, password, hidden_password };

    std::string title;
    std::string message;
    std::string label;
    /// What the box starts with.
    std::string text;
    Box box = Box::line;
    /// In characters. A line takes no more, and a box of lines answers a longer paste with
    /// `too_long`.
    std::size_t longest = 0;
    std::string too_long;
    /// Takes what is copied from a password's box, in place of the clipboard.
    std::function<void(const std::string&)> copied;
};

struct FileRequest {
    enum class Kind { open, save, folder };

    Kind kind;
    std::string title;
    /// The type that is offered before "All files", and its patterns: "*.txt;*.md".
    std::string type;
    std::string patterns;
    std::filesystem::path suggestion;
    /// The file to open must not reach the system's list of recent files.
    bool is_secret = false;
};

/// How any controller tells or asks the user something. All but `announce` wait for the answer,
/// which is empty if the user cancels.
class Prompts {
public:
    virtual ~Prompts() = default;

    /// Has a screen reader say it, while the focus stays put.
    virtual void announce(const std::string& text) = 0;
    virtual void inform(const std::string& title, const std::string& text) = 0;

    virtual void warn(const std::string& title, const std::string& text) = 0;
    virtual bool confirm(const Question& question) = 0;
    /// Returns a place in the choice's actions.
    virtual std::optional<std::size_t> choose(const Choice& choice) = 0;
    /// Offers Save, Discard and Cancel, which is the default.
    virtual SaveAnswer ask_to_save(const std::string& title, const std::string& text) = 0;
    virtual std::optional<std::string> ask_text(const TextRequest& request) = 0;
    virtual std::optional<std::filesystem::path> choose_file(const FileRequest& request) = 0;
};

} // namespace parlor
