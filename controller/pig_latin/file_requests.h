#pragma once

#include "controller/shell/prompts.h"
#include "model/pig_latin/document.h"

// What the file choosers offer.
namespace parlor::translator {

[[nodiscard]] FileRequest request_to_open();
[[nodiscard]] FileRequest request_to_save_source(const pig_latin::Document& document);
/// `origin` is the file that the text came from, or empty.
[[nodiscard]] FileRequest request_to_save_result(std::string title,
                                                 const std::filesystem::path& origin,
                                                 pig_latin::Direction direction,
                                                 pig_latin::Format format);

} // namespace parlor::translator
