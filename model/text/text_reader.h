#pragma once

#include "model/files/input_file.h"
#include "model/text/text_decoder.h"

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Reads a text file, or standard input, as UTF-8. Every failure is a FileError.
/// A regular file's next block is read and decoded on another thread while the caller works.
class TextReader {
public:
    explicit TextReader(InputFile file);

    /// The next block of whole characters, as soon as a line has ended; empty at the end.
    /// It stays valid until the next call.
    [[nodiscard]] std::string_view read();

    [[nodiscard]] bool assumes_windows_1252() const { return block_.assumes_windows_1252; }

    [[nodiscard]] const InputFile& file() const { return source_->file; }
    [[nodiscard]] std::uint64_t bytes_read() const { return block_.bytes_so_far; }

private:
    struct Block {
        std::string text;
        std::uint64_t bytes_so_far = 0;
        bool assumes_windows_1252 = false;
        bool last = false;
    };
    struct Source {
        [[nodiscard]] Block next();

        InputFile file;
        TextDecoder decoder;
        std::vector<char> bytes = std::vector<char>(std::size_t{256} * 1024);
        std::uint64_t bytes_so_far = 0;
    };

    std::shared_ptr<Source> source_;
    Block block_;
    std::future<Block> ahead_;
};

} // namespace parlor
