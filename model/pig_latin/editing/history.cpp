#include "model/pig_latin/editing/history.h"

#include "model/pig_latin/words/characters.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor::pig_latin {
namespace {

struct Difference {
    std::size_t place = 0;
    std::string_view removed;
    std::string_view inserted;
};

/// What was removed and inserted, in whole characters. The change reaches at least to the caret.
Difference difference_between(std::string_view before, std::string_view after, std::size_t caret) {
    auto tail = static_cast<std::size_t>(
        std::mismatch(after.rbegin(), after.rend(), before.rbegin(), before.rend()).first -
        after.rbegin());
    tail = caret <= after.size() ? std::min(tail, after.size() - caret) : tail;
    while (tail > 0 && is_continuation_byte(after[after.size() - tail])) {
        --tail;
    }
    before.remove_suffix(tail);
    after.remove_suffix(tail);
    auto head = static_cast<std::size_t>(std::ranges::mismatch(after, before).in1 - after.begin());
    while (head > 0 && head < after.size() && is_continuation_byte(after[head])) {
        --head;
    }
    return {head, before.substr(head), after.substr(head)};
}

std::size_t bytes_in(const Draft& draft) {
    // A translation holds its text four times over.
    return sizeof draft + draft.source.text.size() + 4 * draft.translation.source().size() +
           2 * sizeof(Passage) * draft.translation.passages().size();
}

} // namespace

std::size_t History::edit(Draft& draft, Edit edit, std::size_t caret_before) {
    const std::string_view before = draft.source.text;
    if (edit.text == before) {
        return std::min(edit.caret, caret_before);
    }
    const auto [place, removed, inserted] = difference_between(before, edit.text, edit.caret);
    const std::size_t added = count_code_points(inserted);
    const Keystrokes kind = added == 1                                      ? Keystrokes::typing
                            : added == 0 && count_code_points(removed) == 1 ? Keystrokes::deleting
                                                                            : Keystrokes::none;
    const std::size_t end = place + removed.size();
    const std::size_t caret = place + inserted.size();
    const bool starts_word = kind == Keystrokes::typing && place > 0 &&
                             start_of_run(before.substr(place - 1, 1), 1) == 1 &&
                             character_at(inserted, 0).kind != Kind::space;
    const bool replaces = added > 0 && !removed.empty();
    const bool goes_on = open_ == kind && kind != Keystrokes::none && !starts_word && !replaces &&
                         (done_.back().caret_here == place || done_.back().caret_here == end);
    const bool same_action = edit.continues && can_undo() && !can_redo() && !done_.back().whole;

    const std::size_t typed = std::min(draft.source.typed + added, count_code_points(edit.text));
    Typescript earlier = std::exchange(draft.source, {std::move(edit.text), typed});
    if (!goes_on && !same_action) {
        add({.other = {.source = std::move(earlier)},
             .caret_there = caret_before == place ? place : end});
    }
    done_.back().caret_here = caret;
    open_ = kind;
    return caret;
}

void History::replace(Draft& draft, Draft other, std::size_t caret_before) {
    std::swap(draft, other);
    if (!other.source.text.empty() || !other.translation.result().empty() ||
        !draft.source.text.empty() || other.direction != draft.direction) {
        add({.other = std::move(other), .whole = true, .caret_there = caret_before});
    }
    open_ = Keystrokes::none;
}

void History::add(Step step) {
    undone_.clear();
    done_.push_back(std::move(step));
    std::size_t bytes = 0;
    const auto too_old = std::find_if(done_.rbegin() + 1, done_.rend(), [&](const Step& later) {
        return (bytes += bytes_in(later.other)) > most_bytes;
    });
    done_.erase(done_.begin(), too_old.base());
}

std::size_t History::move_step(std::deque<Step>& from, std::deque<Step>& to, Draft& draft) {
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    if (step.whole) {
        std::swap(draft, step.other);
    } else {
        std::swap(draft.source, step.other.source);
    }
    std::swap(step.caret_there, step.caret_here);
    open_ = Keystrokes::none;
    return step.caret_here;
}

} // namespace parlor::pig_latin
