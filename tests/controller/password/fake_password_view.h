#pragma once

#include "controller/password/password_controller.h"
#include "controller/password/policy_editor.h"
#include "model/storage/memory_store.h"
#include "tests/support/fake_clipboard.h"

#include <deque>
#include <map>

namespace parlor::test {

/// Records what it is shown, and answers dialogs as a test has scripted.
struct FakePasswordView : PasswordView {
    void show(const PasswordDisplay& display) override { shown = display; }
    void set_field(PasswordField field, const std::string& text) override { boxes[field] = text; }
    void focus(PasswordField field) override { focused = field; }
    void warn(const std::string& title, const std::string& text) override {
        warnings += title + ": " + text + "\n";
    }
    bool confirm_replace(const std::string& /*question*/) override { return agrees; }

    std::optional<std::string> ask_for_password(const std::string& prompt,
                                                const std::string& /*text*/, bool hidden) override {
        prompts.push_back(prompt + (hidden ? " (hidden)" : ""));
        if (answers.empty()) {
            return std::nullopt;
        }
        const std::string answer = answers.front();
        answers.pop_front();
        return answer;
    }

    std::optional<GeneratorForm> ask_for_options(const GeneratorForm& form,
                                                 const PreviewGenerator& preview) override {
        GeneratorForm edited = form;
        in_options(edited);
        previewed = preview(edited);
        return previewed.usable ? std::optional(edited) : std::nullopt;
    }

    void ask_for_breach_path(const std::string& /*path*/, const SubmitText& submit) override {
        breach_fault = submit(breach_path).value_or("");
    }
    void edit_policies(PolicyEditor& editor) override { in_editor(editor); }
    bool pick_site(SitePicker& picker) override {
        in_picker(picker);
        return true;
    }

    PasswordDisplay shown;
    std::map<PasswordField, std::string> boxes;
    std::optional<PasswordField> focused;
    std::string warnings;
    std::vector<std::string> prompts;
    GeneratorPreview previewed;
    std::string breach_fault;

    /// For the re-prompt, which is cancelled when they run out.
    std::deque<std::string> answers;
    bool agrees = false;
    std::string breach_path;
    std::function<void(GeneratorForm&)> in_options;
    std::function<void(PolicyEditor&)> in_editor;
    std::function<void(SitePicker&)> in_picker;
};

struct PasswordFixture {
    PasswordFixture() { restart(); }

    void restart() {
        controller = std::make_unique<PasswordController>(view, store, clipboard, seeded_random(1));
        controller->start();
    }

    void check(const std::string& text) {
        view.boxes[PasswordField::password] = text;
        controller->edit_password(text);
        controller->check();
    }

    /// A sign for each criterion: + met, - not met, ? not checked, . no mark.
    [[nodiscard]] std::string marks() const {
        std::string signs;
        for (const ChecklistLine& line : view.shown.checklist) {
            signs +=
                line.mark ? std::string_view("+-?").at(static_cast<std::size_t>(*line.mark)) : '.';
        }
        return signs;
    }

    [[nodiscard]] std::string password() { return view.boxes[PasswordField::password]; }
    [[nodiscard]] std::string minimum() { return view.boxes[PasswordField::minimum]; }

    MemoryStore store;
    FakeClipboard clipboard;
    FakePasswordView view;
    std::unique_ptr<PasswordController> controller;
};

} // namespace parlor::test
