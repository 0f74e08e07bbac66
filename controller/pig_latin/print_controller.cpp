#include "controller/pig_latin/print_controller.h"

#include "controller/pig_latin/words.h"

namespace parlor::pig_latin {

void PrintController::choose(PrintOptions options) {
    options_ = std::move(options);
    pages_ = pages_of(translation_, options_);
    shown_ = 0;
    view_.show(state());
}

void PrintController::run(Command command) {
    if (!state().commands.allows(command)) {
        return;
    }
    if (command == Command::accept) {
        accepted_ = true;
        return view_.close();
    }
    shown_ = command == Command::next ? shown_ + 1 : shown_ - 1;
    view_.show(state());
    prompts_.announce(pages_[shown_].footer);
    if (!state().commands.allows(command)) {
        view_.focus();
    }
}

PrintController::State PrintController::state() const {
    namespace said = words::print;
    const Page& page = pages_.at(shown_);
    std::string description = page.footer;
    for (const Page::Line& line : page.lines) {
        description = in_turn({description, line.text.substr(0, line.text.find("__"))}, "\n");
    }
    return {.kinds = {said::translation, said::both_languages, said::worksheet, said::key},
            .sizes = {said::normal, said::large, said::extra_large},
            .options = options_,
            .has_title =
                options_.what == Printable::worksheet || options_.what == Printable::answer_key,
            .page = page,
            .description = description,
            .commands = {.enabled = {{Command::previous, shown_ > 0},
                                     {Command::next, shown_ + 1 < pages_.size()}},
                         .by_default = Command::accept}};
}

} // namespace parlor::pig_latin
