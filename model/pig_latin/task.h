#pragma once

#include "model/files/input_file.h"
#include "model/pig_latin/back/detection.h"
#include "model/pig_latin/markup/format.h"

#include <functional>
#include <optional>

namespace parlor::pig_latin {

/// How a text is to be translated.
struct Task {
    Direction direction = Direction::to_pig_latin;
    Dialect dialect;
    Format format = Format::plain;
    /// Set to have the dialect worked out on the way back to English.
    std::optional<Unknowns> detect;

    [[nodiscard]] bool detects() const { return detect && direction == Direction::to_english; }
};

/// Gets a task's output and progress. Either function may throw to stop it.
struct Receiver {
    std::function<void(std::string_view translation)> write;
    std::function<void(std::uint64_t done, std::uint64_t total, bool assumed_windows_1252)>
        progress;
};

/// These translate a text of any length that its format allows, and return the dialect. Plain text
/// takes constant memory. The first throws a FileError, and the second a MarkupError.
Dialect translate_file(const Task& task, InputFile file, const Receiver& receiver);
Dialect translate_text(const Task& task, std::string_view text, const Receiver& receiver);

} // namespace parlor::pig_latin
