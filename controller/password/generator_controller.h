#pragma once

#include "controller/shell/dialog_view.h"
#include "model/password/checker.h"

#include <array>

namespace parlor::password {

/// The options of all four kinds, one kind at a time. OK saves those that were changed.
class GeneratorController {
public:
    enum class Command { accept };

    /// One kind's options, as typed.
    struct Form {
        std::string length;
        std::string excluded;
        bool no_lookalikes = false;
        std::string separator;

        bool operator==(const Form&) const = default;
    };

    struct State {
        std::vector<std::string> kinds;
        std::size_t kind = 0;
        Form form;
        std::string length_note;
        bool has_separator = false;
        /// The entropy, or else what is wrong.
        std::string message;
        CommandStates commands;
    };

    using View = DialogView<State>;

    /// Starts on the kind that was last generated.
    GeneratorController(View& view, Prompts& prompts, Checker& checker);

    void show() { view_.show(state()); }
    void run(Command command);
    /// `place` is one in the state's kinds.
    void choose_kind(std::size_t place);
    void edit(Form form);

private:
    struct Page {
        PasswordKind kind = PasswordKind::password;
        Form saved;
        Form typed;

        /// Throws FormError for a length that is no number.
        [[nodiscard]] GeneratorOptions options() const;
    };

    [[nodiscard]] State state() const;
    /// Throws, with the cause, if the options would make nothing.
    [[nodiscard]] Entropy entropy_of(const Page& page) const;

    View& view_;
    Checker& checker_;
    std::array<Page, password_kinds.size()> pages_;
    std::size_t shown_ = 0;
};

} // namespace parlor::password
