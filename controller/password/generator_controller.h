#pragma once

#include "controller/shell/dialog_view.h"
#include "model/password/checker.h"

namespace parlor::password {

class GeneratorController {
public:
    enum class Command { accept };

    /// The options, as typed.
    struct Form {
        std::string length;
        std::string excluded;
        bool no_lookalikes = false;
        bool passphrase = false;
        std::string word_count;
        std::string separator;
    };

    struct State {
        Form form;
        bool length_enabled = false;
        bool words_enabled = false;
        /// The entropy, or else what is wrong.
        std::string message;
        CommandStates commands;
        /// The kind that the options are for.
        std::string heading;
    };
    using View = DialogView<State>;

    GeneratorController(View& view, Prompts& prompts, Checker& checker);

    void show() { view_.show(state()); }
    void run(Command command);
    void edit(Form form);

private:
    [[nodiscard]] State state() const;
    [[nodiscard]] PasswordKind kind() const {
        return form_.passphrase ? PasswordKind::passphrase : plain_kind_;
    }
    /// Throws FormError for a box that should hold a number and does not.
    [[nodiscard]] GeneratorOptions options() const;

    View& view_;
    Checker& checker_;
    /// The kind while the passphrase's box is not ticked.
    PasswordKind plain_kind_ = PasswordKind::password;
    Form form_;
};

} // namespace parlor::password
