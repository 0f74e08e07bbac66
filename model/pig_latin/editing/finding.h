#pragma once

#include "model/pig_latin/words/word_finder.h"

#include <optional>

namespace parlor::pig_latin {

/// The first place from byte `from` on that holds `wanted`, in any case and with either kind of
/// apostrophe.
[[nodiscard]] std::optional<Range> find_ignoring_case(std::string_view text,
                                                      std::string_view wanted, std::size_t from);

} // namespace parlor::pig_latin
