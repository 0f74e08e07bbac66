#pragma once

#include "controller/pig_latin/print_controller.h"
#include "controller/pig_latin/state.h"

namespace parlor::pig_latin {

enum class Printed { sent, cancelled, failed };
enum class BoxAction { cut, copy, paste, select_all };

/// What the controller needs of a window. Positions count bytes of UTF-8.
class View {
public:
    virtual ~View() = default;

    virtual void show(const State& state) = 0;
    virtual void focus_source() = 0;
    /// Selects it, and gives its box the focus.
    virtual void focus_text(Document::Side side, Range text) = 0;
    /// Replaces one word of the result and selects it, without moving the focus.
    virtual void replace_in_result(Range word, const std::string& text, bool marked) = 0;
    /// Does what a box does for its own keys.
    virtual void act_in_box(Document::Side side, BoxAction action) = 0;
    /// The pages to print, or none.
    virtual std::vector<Page> preview_print(const Translation& translation,
                                            PrintOptions& options) = 0;
    virtual Printed print(const std::vector<Page>& pages) = 0;
};

} // namespace parlor::pig_latin
