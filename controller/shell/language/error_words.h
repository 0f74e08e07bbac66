#pragma once

#include "model/files/file_error.h"

#include <exception>
#include <string>

// The sentences for what can go wrong in any tool. A tool's own `words` word its own errors, and
// hand the rest to these.
namespace parlor::error_words {

/// `Cannot read "notes.txt": it is a folder.`
[[nodiscard]] std::string of(const std::exception& error);

/// The same sentence, with a cause that a tool has worded.
[[nodiscard]] std::string of_file(FileAction action, std::string_view name, std::string_view cause);

/// For what a background job threw. A tool passes its own `word`, which knows its errors too.
[[nodiscard]] std::string of_thrown(const std::exception_ptr& thrown,
                                    std::string (*word)(const std::exception&) = of);

/// A clause for after the colon, with no full stop: "it is a folder".
[[nodiscard]] std::string cause_of(const FileFault& fault);

/// A file's name as it stands in a sentence, where "-" is "standard input".
[[nodiscard]] std::string name_of_input(std::string_view name);

[[nodiscard]] std::string windows_1252_notice(std::string_view name);

} // namespace parlor::error_words
