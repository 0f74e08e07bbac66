#pragma once

#include "controller/password/breach_controller.h"
#include "controller/password/controller.h"
#include "controller/password/generator_controller.h"
#include "controller/password/policies_controller.h"
#include "controller/password/site_controller.h"
#include "tests/support/fake_range_service.h"
#include "tests/support/fake_services.h"

#include <algorithm>

namespace parlor::test {

struct FakePoliciesDialog final : FakeDialog<password::PoliciesController> {
    std::optional<NamedPolicy> open_site_rules(PasswordSettings&) override { return site; }

    std::optional<NamedPolicy> site;
};

/// Records what it is shown. Its dialogs have their real controllers, which a test's script drives.
struct FakePasswordView final : password::View {
    explicit FakePasswordView(Prompts& shared) : prompts(shared) {}

    void show(const password::State& state) override { shown = state; }
    void focus(password::Field field) override { focused = field; }

    void open_generator_options(Checker& checker) override {
        password::GeneratorController options(options_dialog, prompts, checker);
        options.show();
        in_options(options);
        options.run(password::GeneratorController::Command::accept);
    }
    void open_breach_file(Checker& checker) override {
        password::BreachController breaches(breach_dialog, prompts, checker);
        breaches.edit_path(breach_path);
        breaches.run(password::BreachController::Command::accept);
    }
    void open_policies(Checker& checker) override {
        password::PoliciesController editor(policies_dialog, prompts, checker);
        editor.show();
        in_editor(editor);
    }
    std::optional<NamedPolicy> open_site_rules(PasswordSettings& settings) override {
        password::SiteController picker(site_dialog, prompts, settings);
        in_picker(picker);
        picker.run(password::SiteController::Command::accept);
        return picker.choice();
    }

    Prompts& prompts;
    password::State shown;
    std::optional<password::Field> focused;
    FakeDialog<password::GeneratorController> options_dialog;
    FakeDialog<password::BreachController> breach_dialog;
    FakePoliciesDialog policies_dialog;
    FakeDialog<password::SiteController> site_dialog;

    std::string breach_path;
    std::function<void(password::GeneratorController&)> in_options;
    std::function<void(password::PoliciesController&)> in_editor;
    std::function<void(password::SiteController&)> in_picker;
};

struct PasswordFixture : FakeServices {
    PasswordFixture() { restart(); }

    void restart() {
        controller = std::make_unique<password::Controller>(view, services, seeded_random(1),
                                                            server.service());
        controller->show();
    }

    void check(const std::string& text) const {
        controller->edit_password(text);
        controller->run(password::Command::check);
    }

    /// Saves it, as another copy of Parlor might have, and chooses it from the list.
    void use_saved(const NamedPolicy& policy) {
        PasswordSettings(store).save_policy(policy);
        controller->run(password::Command::use_standard);
        const auto& listed = view.shown.commands.list.value().labels;
        controller->choose_policy(
            static_cast<std::size_t>(std::ranges::find(listed, policy.name) - listed.begin()));
    }

    void set_options(PasswordKind kind, const password::GeneratorController::Form& form) {
        view.in_options = [&](password::GeneratorController& options) {
            options.choose_kind(static_cast<std::size_t>(kind));
            options.edit(form);
        };
        controller->run(password::Command::generator_options);
    }

    /// A sign for each criterion: + met, - not met, ? not checked, . no mark.
    [[nodiscard]] std::string marks() const {
        std::string signs;
        for (const password::ChecklistLine& line : view.shown.checklist) {
            signs +=
                line.mark ? std::string_view("+-?").at(static_cast<std::size_t>(*line.mark)) : '.';
        }
        return signs;
    }

    FakeRangeService server;
    FakePasswordView view{prompts};
    std::unique_ptr<password::Controller> controller;
};

} // namespace parlor::test
