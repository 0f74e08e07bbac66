#include "model/text/text_reader.h"

#include "model/files/file_error.h"

namespace parlor {

TextReader::TextReader(InputFile file)
    : source_(std::make_shared<Source>(Source{std::move(file)})) {}

std::string_view TextReader::read() {
    block_.text.clear();
    if (!block_.last) {
        block_ = ahead_.valid() ? ahead_.get() : source_->next();
        // A pipe has no size, and is never read ahead: that could wait for ever.
        if (!block_.last && block_.bytes_so_far < file().size()) {
            ahead_ = std::async(&Source::next, source_);
        }
    }
    return block_.text;
}

TextReader::Block TextReader::Source::next() {
    Block block;
    while (block.text.empty() && !block.last) {
        const std::size_t count = file.read(bytes);
        block.bytes_so_far = bytes_so_far += count;
        block.last = count == 0;
        try {
            block.last ? decoder.finish(block.text)
                       : decoder.decode({bytes.data(), count}, block.text);
        } catch (const TextError& error) {
            throw FileError(FileAction::read, file.name(), error.fault);
        }
    }
    block.assumes_windows_1252 = decoder.assumes_windows_1252();
    return block;
}

} // namespace parlor
