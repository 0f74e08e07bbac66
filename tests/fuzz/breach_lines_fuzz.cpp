#include "model/files/file_error.h"
#include "model/password/breaches/hash_file.h"
#include "tests/fuzz/fuzz_target.h"

#include <unistd.h>

#include <fstream>
#include <sstream>

using namespace parlor;

namespace {

/// Searches for every line's hash. Unless the file has been checked, it may be out of order.
void search_all(HashFile& file, const std::string& text, bool checked) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (const auto read = read_breach_line(line.substr(0, line.find('\r')))) {
            const std::uint64_t count = file.count(read->hash);
            test::require(!checked || count == read->count, "each line of a sound file is found");
        }
    }
}

} // namespace

/// Any bytes are refused, or searched to an end. Hashes are short, so that sound files are likely.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string text(data, size);
    const auto path =
        std::filesystem::temp_directory_path() / ("parlor-breach-fuzz-" + std::to_string(getpid()));
    std::ofstream(path, std::ios::binary) << text;
    for (const bool checked : {false, true}) {
        try {
            HashFile file(path, 4);
            if (checked) {
                file.check_sample();
            }
            search_all(file, text, checked);
        } catch (const FileError&) {
            continue;
        }
    }
    remove(path);
    return 0;
}
