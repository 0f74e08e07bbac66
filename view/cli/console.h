#pragma once

#include <exception>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// The terminal, in UTF-8 on every system. Input comes from InputFile::standard_input().
namespace parlor::cli {

using NativeCharacter = std::filesystem::path::value_type;

/// The reader of a pipe has gone, which ends the program quietly.
struct OutputClosed : std::exception {};

/// Readies the streams, and returns the arguments that follow the program's name.
[[nodiscard]] std::vector<std::string> start_console(int count,
                                                     const NativeCharacter* const* arguments);

/// Unbuffered, with line ends as given. Throws OutputClosed or a FileError.
void write_output(std::string_view text);
void write_error(std::string_view text) noexcept;

/// While this lives, what is typed at the terminal is not shown. When it goes, or a signal ends
/// or suspends the program, the echo comes back and unread typing is discarded: the shell would
/// show it.
class HiddenTyping {
public:
    HiddenTyping();
    ~HiddenTyping();
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
};

} // namespace parlor::cli
