#include "view/cli/own_output.h"

#include "controller/shell/language/error_words.h"
#include "model/files/input_file.h"
#include "model/files/paths.h"

namespace parlor::cli {
namespace {

/// Empty for a pipe, which must be opened only once, and for a file whose reader will report why
/// it does not open.
std::optional<InputFile> open_to_compare(const std::string& name) {
    try {
        if (name == "-") {
            return InputFile::standard_input();
        }
        const std::filesystem::path path = path_from_utf8(name);
        std::error_code ignored;
        return is_regular_file(path, ignored) ? std::optional(InputFile(path)) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

void refuse_own_output(const std::string& input, std::string_view advice,
                       const system_calls::Descriptor* instead_of_standard_output) {
    const std::optional<InputFile> file = open_to_compare(input);
    if (!file || !file->size()) {
        return;
    }
    const bool same = as_file_error(FileAction::write, standard_stream, [&] {
        return instead_of_standard_output != nullptr
                   ? file->is_same_file(*instead_of_standard_output)
                   : file->is_same_file(system_calls::open_standard_output());
    });
    if (same) {
        throw std::runtime_error(error_words::of_file(
            FileAction::read, file->name(), "it is also the output" + std::string(advice)));
    }
}

} // namespace parlor::cli
