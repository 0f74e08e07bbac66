#include "controller/password/password_controller.h"

#include "controller/password/policy_editor.h"
#include "controller/password/result_wording.h"
#include "controller/password/typed_path.h"
#include "model/files/file_error.h"
#include "model/password/breaches/breach_list.h"
#include "model/password/character_list.h"
#include "model/password/password_error.h"
#include "model/text/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {

PasswordController::PasswordController(PasswordView& view, Store& store, Clipboard& clipboard,
                                       FairRandom::Source randomness)
    : view_(view), settings_(store), clipboard_(clipboard), random_(std::move(randomness)),
      remembered_minimum_(settings_.standard_minimum()),
      minimum_(std::to_string(remembered_minimum_)) {}

void PasswordController::start() {
    display_.hidden = settings_.hidden();
    take_password("");
    display_.status = load_policy(settings_.policy_in_use()).value_or("");
    show();
    view_.focus(PasswordField::password);
}

void PasswordController::finish() {
    remember_minimum();
}

void PasswordController::edit_minimum(const std::string& text) {
    minimum_ = text;
    clear_check();
    show();
}

void PasswordController::edit_password(const std::string& text) {
    take_password(text);
    clear_check();
    show();
}

void PasswordController::check() {
    if (!read_minimum()) {
        return;
    }
    if (uses_standard()) {
        ask_until_long_enough();
    }
    if (!within_limit(password_)) {
        view_.focus(PasswordField::password);
    } else if (uses_standard() && std::ranges::any_of(to_code_points(password_), is_white_space)) {
        refuse_spaces();
    } else {
        show_check();
    }
}

void PasswordController::generate() {
    if (!read_minimum()) {
        return;
    }
    try {
        const auto generator = generator_for(settings_.generator_options());
        set_password(generator->generate(random_));
        display_.note = fmt::format("Generated with {}.", describe_entropy(generator->entropy()));
    } catch (const PasswordError& error) {
        view_.warn("Cannot Generate",
                   std::string(error.what()) + "\n\nChange the policy or the Generator Options.");
        return;
    }
    show_check();
}

void PasswordController::toggle_hidden() {
    display_.hidden = !display_.hidden;
    settings_.set_hidden(display_.hidden);
    show();
}

void PasswordController::copy() {
    copy_part(password_);
}

void PasswordController::copy_part(const std::string& text) {
    display_.status = clipboard_.copy_secret(text)
                          ? "Copied. The clipboard will be cleared in 30 seconds."
                          : "Not copied: the clipboard is busy. Try again.";
    show();
}

void PasswordController::use_policy(const std::string& name) {
    const std::optional<std::string> fault = load_policy(name);
    const std::string in_use = display_.policies[display_.policy_in_use];
    settings_.set_policy_in_use(in_use);
    display_.status = "Policy in use: " + in_use;
    show();
    if (fault) {
        view_.warn("Cannot Use the Policy", *fault);
    }
}

void PasswordController::use_next_policy() {
    const std::string next =
        display_.policies[(display_.policy_in_use + 1) % display_.policies.size()];
    use_policy(next);
}

void PasswordController::edit_policies() {
    const std::string in_use = display_.policies[display_.policy_in_use];
    const std::vector<NamedPolicy> before = settings_.policies();
    PolicyEditor editor(settings_, in_use);
    view_.edit_policies(editor);
    if (editor.saved() || settings_.policies() != before) {
        use_policy(editor.saved().value_or(in_use));
    }
}

void PasswordController::pick_site() {
    SitePicker picker(settings_);
    if (!view_.pick_site(picker) || !picker.choice()) {
        return;
    }
    const NamedPolicy site = *picker.choice();
    const std::vector<NamedPolicy> saved = settings_.policies();
    const auto old = std::ranges::find(saved, site.name, &NamedPolicy::name);
    if (old != saved.end() && *old != site &&
        !view_.confirm_replace(fmt::format(
            "Your policy \"{}\" differs from the site's rules. Replace it?", site.name))) {
        return;
    }
    try {
        settings_.save_policy(site);
        use_policy(site.name);
    } catch (const PasswordError& error) {
        view_.warn("Cannot Use the Policy", error.what());
    }
}

void PasswordController::edit_generator_options() {
    if (!read_minimum()) {
        return;
    }
    const auto preview = [this](const GeneratorForm& form) -> GeneratorPreview {
        try {
            const Entropy entropy = generator_for(to_options(form))->entropy();
            return {true, fmt::format("Under the policy in use: {}.", describe_entropy(entropy))};
        } catch (const PasswordError& error) {
            return {false, error.what()};
        }
    };
    if (const auto form = view_.ask_for_options(to_form(settings_.generator_options()), preview)) {
        settings_.set_generator_options(to_options(*form));
    }
}

void PasswordController::choose_breach_file() {
    const auto submit = [this](const std::string& typed) -> std::optional<std::string> {
        const std::string path = tidy_typed_path(typed);
        try {
            if (!path.empty()) {
                const BreachList checked(path_from_utf8(path));
            }
        } catch (const FileError& error) {
            return error.what();
        }
        settings_.set_breach_path(path);
        clear_check();
        show();
        return std::nullopt;
    };
    view_.ask_for_breach_path(settings_.breach_path(), submit);
}

std::optional<std::string> PasswordController::load_policy(const std::string& name) {
    std::optional<std::string> fault;
    const bool nist = name == nist_policy_name;
    display_.policies = {std::string(standard_policy_name), std::string(nist_policy_name)};
    display_.policy_in_use = nist ? 1 : 0;
    policy_ = nist ? nist_policy() : standard_policy(remembered_minimum_);
    for (const NamedPolicy& saved : settings_.policies()) {
        try {
            if (saved.name == name) {
                policy_ = saved.to_policy();
                display_.policy_in_use = display_.policies.size();
            }
        } catch (const PasswordError& error) {
            fault = fmt::format("Standard is in use in place of \"{}\". {}", name, error.what());
        }
        display_.policies.push_back(saved.name);
    }
    display_.minimum_enabled = uses_standard();
    view_.set_field(PasswordField::minimum,
                    uses_standard() ? minimum_ : std::to_string(policy_.min_length));
    clear_check();
    return fault;
}

void PasswordController::remember_minimum() {
    const int minimum = read_typed_count(minimum_).value_or(0);
    if (is_standard_minimum(minimum) && minimum != remembered_minimum_) {
        settings_.set_standard_minimum(minimum);
        remembered_minimum_ = minimum;
    }
}

bool PasswordController::read_minimum() {
    if (!uses_standard()) {
        return true;
    }
    const int minimum = read_typed_count(minimum_).value_or(0);
    if (is_standard_minimum(minimum)) {
        policy_.min_length = minimum;
        remember_minimum();
        return true;
    }
    view_.warn("Minimum Password Length",
               minimum > longest_password
                   ? fmt::format("Minimum Password Length cannot be more than {}",
                                 with_commas(longest_password))
                   : "Please enter a valid number of 4 or more for Minimum Password Length");
    view_.focus(PasswordField::minimum);
    return false;
}

bool PasswordController::within_limit(const std::string& password) {
    const long long length = password_length(policy_, to_code_points(password));
    if (length > longest_password) {
        view_.warn("Password Too Long",
                   fmt::format("The password has {}. It cannot have more than {}.",
                               counted(length, "character"), with_commas(longest_password)));
    }
    return length <= longest_password;
}

void PasswordController::ask_until_long_enough() {
    const auto length_of = [](const std::string& text) {
        return static_cast<long long>(count_code_points(text));
    };
    std::optional<std::string> offered = password_;
    while (offered && length_of(*offered) < policy_.min_length) {
        offered = view_.ask_for_password(
            fmt::format("The password has {}, and the minimum length is {}.",
                        counted(length_of(*offered), "character"), with_commas(policy_.min_length)),
            *offered, display_.hidden);
    }
    if (offered && *offered != password_) {
        set_password(*offered);
        clear_check();
        show();
    }
}

/// The list stays, to show where the space was.
void PasswordController::refuse_spaces() {
    clear_check();
    listed_ = to_code_points(password_);
    show();
    view_.warn("No Spaces Allowed", "A Space IS NOT a valid special character");
    set_password("");
    show();
    view_.focus(PasswordField::password);
}

std::unique_ptr<Generator> PasswordController::generator_for(GeneratorOptions options) const {
    if (uses_standard() && !options.length) {
        options.length = policy_.min_length;
    }
    return make_generator(policy_, options);
}

/// The file is opened afresh each time: it may be on a drive that comes and goes.
std::optional<std::uint64_t> PasswordController::look_up_breaches() {
    const std::string path = settings_.breach_path();
    if (path.empty()) {
        return std::nullopt;
    }
    try {
        const std::uint64_t times = BreachList(path_from_utf8(path)).times_seen(password_);
        display_.breaches = fmt::format("This password was {}.", describe_times_seen(times));
        return times;
    } catch (const FileError& error) {
        display_.breaches = "Not checked: the breach file could not be searched.";
        view_.warn("Cannot Search the Breach File", error.what());
        return std::nullopt;
    }
}

void PasswordController::set_password(const std::string& text) {
    take_password(text);
    view_.set_field(PasswordField::password, text);
}

void PasswordController::take_password(const std::string& text) {
    password_ = text;
    const std::u32string characters = to_code_points(text);
    display_.can_copy = !text.empty();
    display_.note = line_end_note(characters);
    display_.strength = describe_strength(characters);
}

void PasswordController::clear_check() {
    listed_.clear();
    display_.checklist = checklist_lines(Checklist(policy_), nullptr);
    display_.breaches = settings_.breach_path().empty()
                            ? "Not checked: choose a breach file in the Policy menu."
                            : "Searched at each check.";
    display_.status.clear();
}

void PasswordController::show_check() {
    clear_check();
    listed_ = to_code_points(password_);
    const Checklist checklist(policy_);
    const CheckResult result = checklist.check(listed_, look_up_breaches());
    display_.checklist = checklist_lines(checklist, &result);
    display_.status = summarise_checklist(display_.checklist);
    if (result.times_breached > 0U) {
        display_.status += " " + display_.breaches;
    }
    show();
}

void PasswordController::show() {
    display_.characters =
        display_.hidden ? list_hidden_characters(listed_.size()) : list_characters(listed_);
    view_.show(display_);
}

} // namespace parlor
