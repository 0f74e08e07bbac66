#pragma once

#include "model/pig_latin/editing/draft.h"

#include <deque>

namespace parlor::pig_latin {

/// Changes a draft in steps that can be undone and redone. Carets count bytes of the source.
class History {
public:
    /// The oldest steps are forgotten beyond this.
    static constexpr std::size_t most_bytes = 50'000'000;

    struct Edit {
        std::string text;
        /// Where the caret is afterwards, which shows which "l" of "hello" was just typed.
        std::size_t caret = std::string::npos;
        /// It is the second half of one action: replacing a selection deletes, then inserts.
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
        /// What taking this step brings back: only its source, unless the step is `whole`.
        Draft other;
        bool whole = false;
        std::size_t caret_there = 0;
        std::size_t caret_here = 0;
    };

    void add(Step step);
    std::size_t move_step(std::deque<Step>& from, std::deque<Step>& to, Draft& draft);

    std::deque<Step> done_;
    std::deque<Step> undone_;
    /// The kind of keystroke that may still be added to the last step.
    Keystrokes open_ = Keystrokes::none;
};

} // namespace parlor::pig_latin
