#pragma once

#include "model/text/wording.h"

#include <fmt/format.h>

#include <initializer_list>
#include <string>
#include <utility>

// A sentence is kept whole, with named arguments, so that a translation can reorder it:
//     fmt::format(words::number_was, "number"_a = 437)
namespace parlor {

using namespace fmt::literals;

/// A sentence that changes with its {count}.
struct Plural {
    std::string_view one;
    std::string_view other;

    /// fmt 12 knows a named argument only as a temporary.
    template <typename... Named>
    [[nodiscard]] std::string operator()(long long count, Named&&... more) const {
        return fmt::format(fmt::runtime(count == 1 ? one : other),
                           fmt::arg("count", with_commas(count)), std::forward<Named>(more)...);
    }
};

/// Whole sentences, one after another, leaving out the empty ones.
[[nodiscard]] inline std::string in_turn(std::initializer_list<std::string_view> sentences,
                                         std::string_view between = " ") {
    std::string text;
    for (const std::string_view sentence : sentences) {
        text.append(text.empty() || sentence.empty() ? "" : between).append(sentence);
    }
    return text;
}

} // namespace parlor
