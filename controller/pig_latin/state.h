#pragma once

#include "controller/pig_latin/commands.h"
#include "model/pig_latin/document.h"

namespace parlor::pig_latin {

struct BoxState {
    std::string label;
    std::string text;
    /// The words to underline.
    std::vector<Range> marks;
    /// Filling a box is slow and moves its caret, so it is done only when this changes.
    int version = 0;
    /// Where the caret goes when the box is filled.
    std::optional<std::size_t> caret;
};

/// A word taken apart, to be drawn large: strong → ong + str + ay.
struct WordSplit {
    struct Tile {
        std::string text;
        /// Empty for a whole word or a sign.
        std::string caption;
        bool moves = false;

        bool operator==(const Tile&) const = default;
    };

    std::vector<Tile> tiles;
    std::string description;

    bool operator==(const WordSplit&) const = default;
};

/// All that the window shows.
struct State {
    std::string title;
    BoxState source;
    BoxState result;
    int zoom = 100;
    /// The direction and any format.
    std::string method;
    std::string dialect;
    /// Stands beside Swap, and says which way it will translate.
    std::string swap_leads;
    /// Empty while the result is that of the source.
    std::string out_of_date;
    /// Empty beside a long text, which needs the room.
    std::optional<WordSplit> split;
    /// Shown only while the upper box is empty.
    std::string example;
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

[[nodiscard]] State state_of(const Document& document, const std::string& notice);

} // namespace parlor::pig_latin
