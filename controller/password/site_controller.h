#pragma once

#include "controller/shell/dialog_view.h"
#include "model/password/policy/site_rules.h"
#include "model/password/saving/password_settings.h"

namespace parlor::password {

class SiteController {
public:
    enum class Command { browse, accept };

    struct State {
        std::string path;
        std::vector<std::string> sites;
        std::size_t selected = 0;
        /// The selected site's rules, or else what to do next or what is wrong.
        std::string detail;
        CommandStates commands;
    };
    using View = DialogView<State>;

    /// Opens the file that was opened last, or else the list that Parlor carries.
    SiteController(View& view, Prompts& prompts, PasswordSettings& settings);

    void show() { view_.show(state()); }
    void run(Command command);
    void edit_path(std::string typed);
    void edit_search(std::string text);
    void select(std::size_t index);
    /// The arrow keys go through the suggestions, while the focus stays in the search box.
    void move_selection(bool down);

    /// What the dialog says of where the rules come from.
    [[nodiscard]] static std::string about();
    /// Set once a site is accepted.
    [[nodiscard]] const std::optional<NamedPolicy>& choice() const { return choice_; }

private:
    [[nodiscard]] State state() const;
    void open(std::string typed);

    View& view_;
    Prompts& prompts_;
    PasswordSettings& settings_;
    std::string path_;
    std::optional<SiteRules> sites_;
    std::string file_fault_;
    std::string search_;
    std::size_t selected_ = 0;
    std::optional<NamedPolicy> choice_;
};

} // namespace parlor::password
