#include "controller/pig_latin/print_controller.h"

#include "controller/pig_latin/words.h"

namespace parlor::pig_latin {
namespace {

/// Empty for a number past the last kind.
std::string label_of_kind(std::size_t kind) {
    switch (static_cast<PrintController::Kind>(kind)) {
    case PrintController::Kind::translation:
        return words::print::translation;
    case PrintController::Kind::both_languages:
        return words::print::both_languages;
    case PrintController::Kind::worksheet:
        return words::print::worksheet;
    }
    return {};
}

} // namespace

void PrintController::choose_kind(std::size_t kind) {
    namespace said = words::print;
    const bool back = translation_.direction() == Direction::to_english;
    const auto both = [&](Beneath beneath) {
        return line_by_line(translation_, beneath, Page::columns);
    };
    kind_ = static_cast<Kind>(kind);
    pages_.clear();
    shown_ = 0;
    switch (kind_) {
    case Kind::translation:
        add_pages("", translation_alone(translation_, Page::columns));
        break;
    case Kind::both_languages:
        add_pages(back ? words::to_english : words::to_pig_latin, both(Beneath::translation));
        break;
    case Kind::worksheet:
        add_pages(back ? said::write_english : said::write_pig_latin, both(Beneath::blanks));
        add_pages(said::answer_key, both(Beneath::translation));
        break;
    }
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        pages_[index].footer = said::page("number"_a = index + 1, "count"_a = pages_.size());
    }
    view_.show(state());
}

void PrintController::add_pages(const std::string& heading, const std::vector<Row>& rows) {
    pages_.push_back({heading});
    for (const Row& row : rows) {
        if (pages_.back().rows.size() == Page::most_rows) {
            pages_.push_back({heading});
        }
        pages_.back().rows.push_back(row);
    }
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
    std::vector<std::string> kinds;
    while (!label_of_kind(kinds.size()).empty()) {
        kinds.push_back(label_of_kind(kinds.size()));
    }
    const Page& page = pages_.at(shown_);
    return {.kinds = std::move(kinds),
            .kind = static_cast<std::size_t>(kind_),
            .page = page,
            .description = in_turn(
                {page.footer, page.heading, page.rows.empty() ? "" : page.rows[0].text}, "\n"),
            .commands = {.enabled = {{Command::previous, shown_ > 0},
                                     {Command::next, shown_ + 1 < pages_.size()}},
                         .by_default = Command::accept}};
}

} // namespace parlor::pig_latin
