#pragma once

#include "controller/pig_latin/pages.h"
#include "controller/shell/dialog_view.h"

namespace parlor::pig_latin {

/// Chooses what to print, and turns the pages of its preview.
class PrintController {
public:
    enum class Command { previous, next, accept };

    struct State {
        std::vector<std::string> kinds;
        std::vector<std::string> sizes;
        PrintOptions options;
        bool has_title = false;
        Page page;
        /// The page, for a screen reader.
        std::string description;
        CommandStates commands;
    };
    using View = DialogView<State>;

    /// `options` outlast the dialog, so that a key is printed with its worksheet's title.
    PrintController(View& view, Prompts& prompts, const Translation& translation,
                    PrintOptions& options)
        : view_(view), prompts_(prompts), translation_(translation), options_(options) {}

    void show() { choose(options_); }
    void choose(PrintOptions options);
    void run(Command command);

    /// Empty unless the user chose to print.
    [[nodiscard]] std::vector<Page> choice() const {
        return accepted_ ? pages_ : std::vector<Page>();
    }

private:
    [[nodiscard]] State state() const;

    View& view_;
    Prompts& prompts_;
    const Translation& translation_;
    PrintOptions& options_;
    std::vector<Page> pages_;
    std::size_t shown_ = 0;
    bool accepted_ = false;
};

} // namespace parlor::pig_latin
