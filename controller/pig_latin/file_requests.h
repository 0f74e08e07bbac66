#pragma once

#include "controller/shell/prompts.h"
#include "model/pig_latin/editing/draft.h"

// What the file choosers offer.
namespace parlor::pig_latin {

[[nodiscard]] FileRequest request_to_open();
[[nodiscard]] FileRequest request_to_save_source(const Draft& draft);
/// `origin` is the file that the text came from, or empty.
[[nodiscard]] FileRequest request_to_save_result(std::string title,
                                                 const std::filesystem::path& origin,
                                                 Direction direction, Format format);

} // namespace parlor::pig_latin
