#pragma once

#include "controller/password/password_view.h"
#include "controller/shell/clipboard.h"
#include "model/password/password_settings.h"

namespace parlor {

/// Runs the Password Checker window.
class PasswordController {
public:
    PasswordController(PasswordView& view, Store& store, Clipboard& clipboard,
                       FairRandom::Source randomness);

    /// Call it once, when the view can be shown.
    void start();
    /// Call it when the window closes.
    void finish();

    void edit_minimum(const std::string& text);
    void edit_password(const std::string& text);
    void check();
    void generate();
    void toggle_hidden();
    void copy();
    /// For a selection in the password box, which is as secret as the whole.
    void copy_part(const std::string& text);

    void use_policy(const std::string& name);
    void use_next_policy();
    void edit_policies();
    void pick_site();
    void edit_generator_options();
    void choose_breach_file();

private:
    [[nodiscard]] bool uses_standard() const { return policy_.kind == Policy::Kind::standard; }
    /// Switches without a word, and returns what is wrong if it had to fall back on Standard.
    std::optional<std::string> load_policy(const std::string& name);
    void remember_minimum();
    /// Each of these is false after telling the user why not.
    [[nodiscard]] bool read_minimum();
    [[nodiscard]] bool within_limit(const std::string& password);
    void ask_until_long_enough();
    void refuse_spaces();
    [[nodiscard]] std::unique_ptr<Generator> generator_for(GeneratorOptions options) const;
    [[nodiscard]] std::optional<std::uint64_t> look_up_breaches();

    void set_password(const std::string& text);
    void take_password(const std::string& text);
    void clear_check();
    void show_check();
    void show();

    PasswordView& view_;
    PasswordSettings settings_;
    Clipboard& clipboard_;
    FairRandom random_;

    Policy policy_;
    int remembered_minimum_;
    /// Standard's minimum as typed, which is kept while another policy is in use.
    std::string minimum_;
    std::string password_;
    /// What the character list is of.
    std::u32string listed_;
    PasswordDisplay display_;
};

} // namespace parlor
