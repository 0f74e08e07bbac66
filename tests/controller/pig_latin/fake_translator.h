#pragma once

#include "controller/pig_latin/controller.h"
#include "tests/support/fake_services.h"
#include "tests/support/scratch_folder.h"

#include <utility>

namespace parlor::test {

/// Its boxes change only as a window's do.
struct FakeTranslatorView final : pig_latin::View {
    void show(const pig_latin::State& state) override {
        const pig_latin::State before = std::exchange(shown, state);
        if (state.source.version != before.source.version) {
            source = state.source.text;
        }
        if (state.result.version != before.result.version) {
            result = state.result.text;
            marked.clear();
            for (const pig_latin::Range mark : state.result.marks) {
                marked += "[" + std::string(mark.of(result)) + "]";
            }
        }
    }
    void replace_in_result(pig_latin::Range word, const std::string& text, bool) override {
        result.replace(word.begin, word.end - word.begin, text);
    }
    void focus_source() override { focus = "source"; }
    void focus_text(pig_latin::Document::Side side, pig_latin::Range text) override {
        focus = text.of(side == pig_latin::Document::Side::source ? source : result);
    }

    void act_in_box(pig_latin::Document::Side, pig_latin::BoxAction) override {}
    std::vector<pig_latin::Page> preview_print(const pig_latin::Translation& text,
                                               pig_latin::PrintOptions&) override {
        previewed = text.result();
        return {};
    }
    pig_latin::Printed print(const std::vector<pig_latin::Page>&) override {
        return pig_latin::Printed::sent;
    }

    pig_latin::State shown;
    std::string previewed;
    std::string source;
    std::string result;
    std::string marked;
    std::string focus;
};

struct FakeTranslator : FakeServices {
    FakeTranslator() { controller.show(); }

    void type(const std::string& text) {
        view.source = text;
        controller.edit_source({text});
    }

    void enter(const std::string& text) {
        type(text);
        controller.run(pig_latin::Command::translate);
    }

    void open_file(std::string_view name, std::string_view bytes) {
        write_bytes(folder / name, bytes);
        prompts.file_to_open = folder / name;
        controller.run(pig_latin::Command::open);
    }

    [[nodiscard]] bool enabled(pig_latin::Command command) const {
        return view.shown.commands.allows(command);
    }

    ScratchFolder folder;
    FakeTranslatorView view;
    pig_latin::Controller controller{view, services};
};

} // namespace parlor::test
