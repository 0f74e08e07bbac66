#include "model/text/text_reader.h"

#include "model/files/file_error.h"

#include <fmt/format.h>

namespace parlor {

TextReader::TextReader(InputFile file) : file_(std::move(file)), bytes_(64 * 1024) {}

std::string_view TextReader::read() {
    text_.clear();
    while (text_.empty() && !ended_) {
        const std::size_t count = file_.read(bytes_);
        bytes_read_ += count;
        try {
            if (count > 0) {
                decoder_.decode({bytes_.data(), count}, text_);
            } else {
                ended_ = true;
                decoder_.finish(text_);
            }
        } catch (const TextError& error) {
            ended_ = true;
            failure_ = error.what();
        }
    }
    if (text_.empty() && failure_) {
        throw FileError("read", file_.name(), *failure_);
    }
    return text_;
}

std::string TextReader::notice_about(std::string_view name) const {
    if (decoder_.encoding() != Encoding::windows_1252) {
        return {};
    }
    return fmt::format("\"{}\" is not UTF-8, so Windows-1252 was assumed.", name);
}

} // namespace parlor
