#include "controller/pig_latin/pages.h"

#include "controller/pig_latin/words.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::pig_latin {
namespace {

/// The width of a line of print, and what a child's hand needs of it for a letter.
constexpr double line_millimetres = 174;
constexpr double handwritten_millimetres = 7;

Page empty_page(TypeSize size) {
    const std::size_t columns = size == TypeSize::normal ? 64 : size == TypeSize::large ? 48 : 36;
    return {columns, columns * 11 / 16};
}

class Typesetter {
public:
    explicit Typesetter(TypeSize size) : pages_{empty_page(size)}, size_(size) {}

    [[nodiscard]] std::size_t columns() const { return pages_.front().columns; }

    /// The lines stay on one page.
    void add_together(const std::vector<Page::Line>& lines) {
        if (pages_.back().lines.size() + lines.size() > pages_.back().most_lines) {
            pages_.push_back(empty_page(size_));
        }
        pages_.back().lines.insert(pages_.back().lines.end(), lines.begin(), lines.end());
    }

    void add_text(std::string_view text, bool bold = false) {
        for (const Row& row : broken_into_rows(text, columns())) {
            add_together({{row.text, bold}});
        }
    }

    void add_space() {
        if (pages_.back().lines.size() < pages_.back().most_lines) {
            add_together({{}});
        }
    }

    void add_line_by_line(const Translation& translation, Beneath beneath) {
        const double stretch =
            handwritten_millimetres * static_cast<double>(columns()) / line_millimetres;
        const std::vector<Row> rows = line_by_line(translation, beneath, columns(), stretch);
        for (std::size_t row = 0; row + 1 < rows.size(); row += 3) {
            if (beneath == Beneath::blanks) { // with a line of room to write in
                add_together({{rows[row].text}, {}, {rows[row + 1].text}});
                add_space(); // so that no word seems to belong to the blank above it
            } else {
                add_together({{rows[row].text}, {rows[row + 1].text, true}});
            }
            add_space();
        }
    }

    [[nodiscard]] std::vector<Page> finish() {
        for (std::size_t index = 0; index < pages_.size(); ++index) {
            pages_[index].footer =
                words::print::page("number"_a = index + 1, "count"_a = pages_.size());
        }
        return std::move(pages_);
    }

private:
    std::vector<Page> pages_;
    TypeSize size_;
};

/// The first of some examples that gives away no answer.
const char* example_beside(const Translation& exercise,
                           std::initializer_list<const char*> examples) {
    const std::string words = ascii_lower_case(exercise.source() + exercise.result());
    const auto* const unused = std::ranges::find_if(
        examples, [&](const char* word) { return words.find(word) == std::string::npos; });
    return unused != examples.end() ? *unused : *examples.begin();
}

/// The rules of the dialect, each with an example, and then one word step by step.
std::string rules_for_pupils(const Translation& exercise) {
    namespace said = words::print;
    const bool back = exercise.direction() == Direction::to_english;
    Dialect dialect = exercise.dialect();
    dialect.kept = {};
    const auto facts = [&](std::initializer_list<const char*> examples) {
        return Translation(example_beside(exercise, examples), Direction::to_pig_latin, dialect);
    };
    const auto rule = [&](Text sentence, std::initializer_list<const char*> examples) {
        const Translation word = facts(examples);
        return sentence("suffix"_a = spelling(dialect.suffix), "english"_a = word.source(),
                        "pig_latin"_a = word.result());
    };
    const Translation example = facts({"three", "frog", "train", "spoon"});
    return in_turn({rule(said::consonant_rule, {"pig", "dog", "kite", "moon"}),
                    rule(said::vowel_rule, {"apple", "egg", "otter", "igloo"}), said::vowels(),
                    dialect.qu_as_one ? rule(said::qu_rule, {"queen", "quilt", "quack"}) : "",
                    dialect.hyphenated ? words::dialect::hyphens() : "",
                    back ? said::undo_the_rules() : "",
                    said::worked_example("before"_a = back ? example.result() : example.source(),
                                         "parts"_a = example.facts(0).after,
                                         "after"_a = back ? example.source() : example.result())},
                   "\n");
}

void add_worksheet(Typesetter& pages, const Translation& translation, const std::string& title) {
    namespace said = words::print;
    const bool back = translation.direction() == Direction::to_english;
    pages.add_text(title, true);
    pages.add_space();
    pages.add_space();
    const std::string name = said::name() + " ";
    pages.add_text(name + std::string(pages.columns() - count_code_points(name), '_'));
    pages.add_space();
    pages.add_text(rules_for_pupils(translation));
    pages.add_space();
    pages.add_text(back ? said::write_english() : said::write_pig_latin(), true);
    pages.add_space();
    pages.add_line_by_line(translation, Beneath::blanks);
}

} // namespace

std::vector<Page> pages_of(const Translation& translation, const PrintOptions& options) {
    Typesetter pages(options.size);
    const bool back = translation.direction() == Direction::to_english;
    switch (options.what) {
    case Printable::translation:
        pages.add_text(translation.result());
        break;
    case Printable::worksheet:
        add_worksheet(pages, translation, options.title);
        break;
    case Printable::both_languages:
    case Printable::answer_key:
        pages.add_text(options.what == Printable::answer_key
                           ? in_turn({options.title, words::print::answer_key()}, "\n")
                       : back ? words::to_english()
                              : words::to_pig_latin(),
                       true);
        pages.add_space();
        pages.add_line_by_line(translation, Beneath::translation);
    }
    return pages.finish();
}

} // namespace parlor::pig_latin
