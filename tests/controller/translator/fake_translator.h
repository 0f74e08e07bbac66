#pragma once

#include "controller/translator/translator_controller.h"
#include "model/storage/memory_store.h"
#include "tests/support/fake_clipboard.h"

namespace parlor::test {

/// Records what it is shown, and gives the answers that a test has set.
struct FakeTranslatorView final : TranslatorView {
    void show(const TranslatorScreen& shown) override { screen = shown; }
    void show_source(const std::string& text) override { source = text; }
    void show_result(const std::string& text, const std::vector<pig_latin::Range>& marks) override {
        result = text;
        marked.clear();
        for (const pig_latin::Range mark : marks) {
            marked += "[" + std::string(mark.of(text)) + "]";
        }
    }
    void replace_in_result(pig_latin::Range word, const std::string& text, bool) override {
        result.replace(word.begin, word.end - word.begin, text);
    }
    void focus_source() override { focus = "source"; }
    void focus_word_in_result(pig_latin::Range word) override { focus = word.of(result); }
    void warn(const std::string& text) override { warning = text; }
    std::optional<std::filesystem::path> ask_file_to_open() override { return file_to_open; }
    std::optional<std::filesystem::path>
    ask_file_to_save(const std::string&, const std::filesystem::path& suggested) override {
        suggestion = suggested;
        return file_to_save;
    }
    std::optional<std::string> ask_kept_words(const std::string& words) override {
        kept_words_offered = words;
        return kept_words;
    }

    TranslatorScreen screen;
    std::string source;
    std::string result;
    std::string marked;
    std::string focus;
    std::string warning;
    std::filesystem::path suggestion;
    std::string kept_words_offered;

    std::optional<std::filesystem::path> file_to_open;
    std::optional<std::filesystem::path> file_to_save;
    std::optional<std::string> kept_words;
};

struct FakeTranslator {
    FakeTranslator() { controller.start(); }

    void type(const std::string& text) {
        view.source = text;
        controller.source_edited(text);
    }

    void enter(const std::string& text) {
        type(text);
        controller.run(TranslatorCommand::translate);
    }

    [[nodiscard]] bool enabled(TranslatorCommand command) const {
        return view.screen.enabled.at(command);
    }

    FakeTranslatorView view;
    MemoryStore store;
    FakeClipboard clipboard;
    TranslatorController controller{view, store, clipboard};
};

} // namespace parlor::test
