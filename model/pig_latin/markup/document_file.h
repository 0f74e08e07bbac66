#pragma once

#include "model/files/input_file.h"
#include "model/pig_latin/markup/format.h"
#include "model/text/named_encoding.h"

namespace parlor::pig_latin {

struct DocumentText {
    std::string text;
    FileEncoding encoding;
};

/// Reads a whole document as UTF-8. A web page that is not UTF-8 is read in the encoding that it
/// declares. Throws a FileError, at once if the file is too large.
[[nodiscard]] DocumentText read_document(InputFile file, Format format);

} // namespace parlor::pig_latin
