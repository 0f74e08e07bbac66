#pragma once

#include "controller/password/view.h"
#include "controller/shell/passwords/breach_consent.h"
#include "controller/shell/services.h"

namespace parlor::password {

/// Turns what the user does into calls on the Checker.
class Controller {
public:
    Controller(View& view, const Services& services, FairRandom::Source randomness,
               RangeService service = RangeService::configured());

    void show();
    void run(Command command);

    void edit_minimum(std::string text);
    void edit_password(std::string text);
    /// `place` is one in the state's list for the menu.
    void choose_policy(std::size_t place);
    /// For a selection in a password box, which is as secret as the whole.
    void copy_part(const std::string& text);
    void check_progress();
    /// The window is closing.
    void finish();

private:
    void perform(Command command);
    void check();
    void ask_until_long_enough();
    void check_for_breaches();
    void report_breaches();
    void warn_of_breach_file();
    void generate(PasswordKind kind);
    void undo_generate();
    void report_check();
    /// False after telling the user why not.
    [[nodiscard]] bool accept_minimum();
    void use_policy(std::string name);
    void report_policy();
    void edit_policies();
    void pick_site();
    void import_policy();
    void export_policy();
    /// Saves the policy and uses it. Asks before replacing a different one of the same name. False
    /// if it was not saved.
    bool adopt(const NamedPolicy& policy, Text question);
    void notify(std::string notice);

    View& view_;
    Services services_;
    Checker checker_;
    BreachConsent consent_;
    std::string notice_;
    std::string title_spoken_;
};

} // namespace parlor::password
