#pragma once

#include "controller/translator/commands.h"
#include "model/pig_latin/document.h"

namespace parlor::translator {

struct BoxState {
    std::string label;
    std::string text;
    /// The words to underline.
    std::vector<pig_latin::Range> marks;
    /// Filling a box is slow and moves its caret, so it is done only when this changes.
    int version = 0;
};

/// All that the window shows.
struct State {
    BoxState source;
    BoxState result;
    bool offers_readings = false;
    std::vector<std::string> readings;
    std::size_t chosen_reading = 0;
    /// Set while a long text is translated; the view then calls `check_progress` now and then.
    std::optional<int> percent_done;
    /// News of the last action.
    std::string notice;
    std::string status;
    CommandStates commands;
};

[[nodiscard]] State state_of(const pig_latin::Document& document, const std::string& notice);

} // namespace parlor::translator
