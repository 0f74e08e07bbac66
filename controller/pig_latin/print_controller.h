#pragma once

#include "controller/shell/dialog_view.h"
#include "model/pig_latin/printing/sheets.h"

namespace parlor::pig_latin {

/// A printed page, in letters of equal width.
struct Page {
    static constexpr std::size_t columns = 64;
    /// A multiple of three, so that no page parts a line from its translation.
    static constexpr std::size_t most_rows = 42;

    std::string heading;
    std::vector<Row> rows;
    std::string footer;
};

/// Chooses what to print, and turns the pages of its preview.
class PrintController {
public:
    enum class Command { previous, next, accept };
    enum class Kind { translation, both_languages, worksheet };

    struct State {
        std::vector<std::string> kinds;
        std::size_t kind = 0;
        Page page;
        /// The page, for a screen reader.
        std::string description;
        CommandStates commands;
    };
    using View = DialogView<State>;

    PrintController(View& view, Prompts& prompts, const Translation& translation)
        : view_(view), prompts_(prompts), translation_(translation) {}

    void choose_kind(std::size_t kind);
    void run(Command command);

    /// Empty unless the user chose to print.
    [[nodiscard]] std::vector<Page> choice() const {
        return accepted_ ? pages_ : std::vector<Page>();
    }

private:
    [[nodiscard]] State state() const;
    void add_pages(const std::string& heading, const std::vector<Row>& rows);

    View& view_;
    Prompts& prompts_;
    const Translation& translation_;
    Kind kind_ = Kind::translation;
    std::vector<Page> pages_;
    std::size_t shown_ = 0;
    bool accepted_ = false;
};

} // namespace parlor::pig_latin
