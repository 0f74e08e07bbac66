#pragma once

#include "controller/password/generator_form.h"
#include "model/password/checklist.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

class PolicyEditor;
class SitePicker;

struct ChecklistLine {
    std::string label;
    /// Empty until the password is checked.
    std::optional<Mark> mark;
    /// The mark in words: "met".
    std::string verdict;

    bool operator==(const ChecklistLine&) const = default;
};

struct StrengthDisplay {
    /// 0 with no password, and otherwise 1 to `levels`.
    int level = 0;
    static constexpr int levels = best_strength_score + 1;
    std::string summary;
    std::string advice;
};

/// Everything in the password window but the text of its two boxes.
struct PasswordDisplay {
    std::vector<std::string> policies;
    std::size_t policy_in_use = 0;
    bool minimum_enabled = true;
    bool hidden = false;
    bool can_copy = false;
    /// Under the password box: a pasted line end, or a generated password's entropy.
    std::string note;
    std::vector<ChecklistLine> checklist;
    std::vector<std::string> characters;
    StrengthDisplay strength;
    std::string breaches;
    std::string status;
};

enum class PasswordField { minimum, password };

/// Takes what a dialog holds when OK is pressed. Returns why that won't do, or nothing to let the
/// dialog close.
using SubmitText = std::function<std::optional<std::string>(const std::string&)>;

class PasswordView {
public:
    virtual ~PasswordView() = default;

    virtual void show(const PasswordDisplay& display) = 0;
    /// This is not an edit: the controller is not told of it.
    virtual void set_field(PasswordField field, const std::string& text) = 0;
    virtual void focus(PasswordField field) = 0;

    // Each of these is a dialog, and returns when it closes.
    virtual void warn(const std::string& title, const std::string& text) = 0;
    virtual bool confirm_replace(const std::string& question) = 0;
    /// Empty if cancelled.
    virtual std::optional<std::string> ask_for_password(const std::string& prompt,
                                                        const std::string& text, bool hidden) = 0;
    /// Empty if cancelled. A form can be accepted only while its preview is usable.
    virtual std::optional<GeneratorForm> ask_for_options(const GeneratorForm& form,
                                                         const PreviewGenerator& preview) = 0;
    virtual void ask_for_breach_path(const std::string& path, const SubmitText& submit) = 0;
    virtual void edit_policies(PolicyEditor& editor) = 0;
    /// False if cancelled.
    virtual bool pick_site(SitePicker& picker) = 0;
};

} // namespace parlor
