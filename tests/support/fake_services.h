#pragma once

#include "controller/shell/dialog_view.h"
#include "controller/shell/services.h"
#include "model/storage/memory_store.h"
#include "tests/support/fake_clipboard.h"

#include <algorithm>
#include <deque>
#include <vector>

namespace parlor::test {

/// Records what it is told and asked, and gives the answers that a test has set.
struct FakePrompts final : Prompts {
    void announce(const std::string& text) override { spoken.push_back(text); }
    void inform(const std::string& title, const std::string& text) override { warn(title, text); }
    void warn(const std::string& title, const std::string& text) override {
        warning = text;
        warnings += title + ": " + text + "\n";
    }
    bool confirm(const Question& asked) override {
        question = asked;
        ++confirmations;
        while_confirming();
        return agrees;
    }
    std::optional<std::size_t> choose(const Choice& choice) override {
        choices.push_back(choice);
        const auto found = std::ranges::find(choice.actions, action);
        return found == choice.actions.end()
                   ? std::nullopt
                   : std::optional(static_cast<std::size_t>(found - choice.actions.begin()));
    }
    SaveAnswer ask_to_save(const std::string& /*title*/, const std::string& text) override {
        offers_to_save.push_back(text);
        return save_answer;
    }
    std::optional<std::string> ask_text(const TextRequest& request) override {
        requests.push_back(request);
        while_asking();
        if (answers.empty()) {
            return std::nullopt;
        }
        const std::string answer = answers.front();
        answers.pop_front();
        return answer;
    }
    std::optional<std::filesystem::path> choose_file(const FileRequest& request) override {
        suggestion = request.suggestion;
        while_asking();
        return request.kind == FileRequest::Kind::save ? file_to_save : file_to_open;
    }

    std::vector<std::string> spoken;
    /// The last one, and all of them with their titles.
    std::string warning;
    std::string warnings;
    int confirmations = 0;
    std::vector<std::string> offers_to_save;
    /// The last one.
    Question question;
    std::vector<Choice> choices;
    std::vector<TextRequest> requests;
    std::filesystem::path suggestion;

    bool agrees = false;
    /// The label of the button that answers a choice. Any other text cancels it.
    std::string action;
    SaveAnswer save_answer = SaveAnswer::cancel;
    /// A request for text is cancelled once these have run out.
    std::deque<std::string> answers;
    std::optional<std::filesystem::path> file_to_open;
    std::optional<std::filesystem::path> file_to_save;
    std::function<void()> while_asking = [] {};
    std::function<void()> while_confirming = [] {};
};

struct FakeSounds final : SoundPlayer {
    void play(const std::string& file) override { played.push_back(file); }

    std::vector<std::string> played;
};

/// The base of every controller's fixture.
struct FakeServices {
    MemoryStore store;
    FakeClipboard clipboard;
    FakeSounds sounds;
    FakePrompts prompts;
    Services services{store, clipboard, sounds, prompts};
};

/// The view of any dialog's controller.
template <typename Controller>
struct FakeDialog : Controller::View {
    void show(const typename Controller::State& state) override { shown = state; }
    void focus() override {}
    void close() override { closed = true; }

    typename Controller::State shown;
    bool closed = false;
};

} // namespace parlor::test
