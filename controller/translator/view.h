#pragma once

#include "controller/translator/state.h"

namespace parlor::translator {

/// What the controller needs of a window. Positions count bytes of UTF-8.
class View {
public:
    virtual ~View() = default;

    virtual void show(const State& state) = 0;
    virtual void focus_source() = 0;
    virtual void focus_word_in_result(pig_latin::Range word) = 0;
    /// Replaces one word of the result and selects it, without moving the focus.
    virtual void replace_in_result(pig_latin::Range word, const std::string& text, bool marked) = 0;
};

} // namespace parlor::translator
