#pragma once

#include "model/pig_latin/markup/format.h"
#include <string>

namespace parlor::pig_latin {

/// Stands in a document's prose for code, and for each end of a block.
inline constexpr char code_mark = '\x01';
inline constexpr char block_mark = '\f';

/// Overwrites what a program reads in a document's prose: code marks, {placeholders}, :emoji:,
/// formulas, [^footnotes], [!ALERTS] and [[wiki links]], each with any ending such as 's. They
/// become dashes, which part the words on either side and yet keep an address in one run.
void hide_placeholders(std::string& prose, Format format);

} // namespace parlor::pig_latin
