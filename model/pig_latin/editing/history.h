#pragma once

#include "model/pig_latin/translation.h"
#include "model/text/line_ends.h"

#include <deque>
#include <filesystem>

namespace parlor::pig_latin {

/// What typing changes.
struct Typescript {
    std::string text;
    /// How many of its characters were typed or pasted, at most.
    std::size_t typed = 0;
};

/// What Clear, Open and Swap replace.
struct Draft {
    Direction direction = Direction::to_pig_latin;
    Format format = Format::plain;
    Typescript source;
    Translation translation;
    /// How often the options had changed when the translation was made.
    int options_version = 0;
    std::filesystem::path file;
    LineEnds line_ends;
    /// Swap has put a translation in place of the text of `file`.
    bool swapped = false;
    /// The hash of the source as it was when it, or its translation, was last saved or copied.
    std::optional<std::size_t> secured;
    /// Open has put a file in place of unsaved work, which only Undo brings back.
    bool hides_work = false;
    /// The hash of a source that Parlor wrote itself, whose dialect is therefore known.
    std::optional<std::size_t> own_work;
};

/// Changes a draft in steps that can be undone and redone. Carets count bytes of the source.
class History {
public:
    /// The oldest steps are forgotten beyond this.
    static constexpr std::size_t most_bytes = 50'000'000;

    struct Edit {
        std::string text;
        /// Where the caret is afterwards, which tells which of two like letters is new.
        std::size_t caret = std::string::npos;
        /// The same key or paste made the last edit too, as it does by replacing a selection.
        bool continues = false;
    };

    /// A word typed, or letters deleted one after another, make one step. Returns the caret.
    std::size_t edit(Draft& draft, Edit edit, std::size_t caret_before);
    void replace(Draft& draft, Draft other, std::size_t caret_before);

    /// Each returns the caret, and there must be a step.
    std::size_t undo(Draft& draft) { return move_step(done_, undone_, draft); }
    std::size_t redo(Draft& draft) { return move_step(undone_, done_, draft); }

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

private:
    enum class Keystrokes { none, typing, deleting };

    struct Step {
        /// On the far side of the step. Only its source counts, unless the step is `whole`.
        Draft other;
        bool whole = false;
        std::size_t caret_there = 0;
        std::size_t caret_here = 0;
    };

    void add(Step step);
    std::size_t move_step(std::deque<Step>& from, std::deque<Step>& to, Draft& draft);

    std::deque<Step> done_;
    std::deque<Step> undone_;
    /// What the last step consists of, while more may join it.
    Keystrokes open_ = Keystrokes::none;
};

} // namespace parlor::pig_latin
